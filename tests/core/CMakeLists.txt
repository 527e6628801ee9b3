bitfall_tests()
