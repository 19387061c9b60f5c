#!/bin/sh
# Sums up GoogleTest logs, each of which ends with a line `exit status N`. Shows what failed and why
# tests were skipped, and fails unless every suite ran some test and ended well. Any other program's log is one test.
# usage: test_summary.sh LOG...
exec awk '
    FNR == 1          { before = passed; failed_before = failed; running = 0; said = ""; plain = 1 }
    /^\[==========\]/ { plain = 0 }
    /^\[ RUN      \]/ { running = 1; said = "" }
                      { sub(/\r$/, ""); said = said $0 "\n" }
    running && /^\[       OK \]/ { running = 0; passed++; said = "" }
    running && /^\[  SKIPPED \]/ { running = 0; skipped++; reasons[last_words]++; said = "" }
    running && /^\[  FAILED  \]/ { running = 0; failed++; printf "%s", said; said = "" }
    plain && /: skipped, since / { skipped++; reasons[$0]++ }
    /./ { last_words = $0 }
    /^exit status [0-9]+$/ {
        if (plain && $NF == 0) passed++
        # A crash, or a leak found at exit, fails a suite in which no test was seen to fail.
        if (running || (failed == failed_before && ($NF != 0 || passed == before))) {
            failed++
            printf "%s", said
        }
        print FILENAME ": " (failed == failed_before ? "ok" : "FAILED")
        for (reason in reasons) print "    " reasons[reason] " skipped: " reason
        split("", reasons)
    }
    END {
        printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
        exit failed > 0
    }
' "$@" </dev/null
