pkg_check_modules(test_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
bitfall_tests(PkgConfig::test_mixer m)
