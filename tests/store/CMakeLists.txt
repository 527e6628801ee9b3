bitfall_tests()
# It forks hundreds of times, and each fork copies the tables of all memory that the sanitizer holds back.
set_tests_properties(store_journal_crash_test PROPERTIES ENVIRONMENT ASAN_OPTIONS=quarantine_size_mb=4)
