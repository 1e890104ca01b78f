#!/bin/bash
# The usual bugs: demo --bug, and check's naming of them.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

bugs() { nqueens demo --bug list | cut -d ' ' -f 1; }

test_a_trace_stops_at_the_bug_and_says_why() {
    run 0 demo 4 --bug no-diagonal
    same "$(tail -n 5 out)" '3. It places a queen at 2,2, though the queen at 1,1 attacks her.
Here it leaves the right search, which refuses 2,2. The bug: the diagonals that run down to the right are never tested.
  the bug:  if (c - col == row - r) return 0;
  textbook: if (abs(c - col) == row - r) return 0;
  mend:     test that row - column differs from queen to queen; an abs() may be missing'
    run 0 demo --bug column_not_cleared --json
    same "$(tail -n 1 out)" \
        '{"step":25,"event":"reject","row":2,"column":4,"attacker":[5,4],"line":"column","bug":"column_not_cleared"}'
    run 0 demo 4 --bug no_diagonals --limit 99
    same "$(tail -n 1 out)" 'The faulty search is over. Boards printed: 24.'
    run 0 demo 6 --bug middle_mirrored
    has out 'at N = 6 it does no harm'
}

test_every_bug_has_its_words_and_pictures() {
    (($(bugs | wc -l) >= 20))
    for bug in $(bugs); do
        run 0 demo --bug "$bug" --lang zh
        tail -n 4 out | grep -q '错误在于：.*[^ -~]'
        tail -n 1 out | grep -q '改法：.*[^ -~]'
        run 0 demo --bug "$bug" --export a.svg
        has a.svg 'The bug: '
        nqueens demo --bug "$bug" | sed -n 's/.*The bug: //p' >>causes
        if command -v xmllint >/dev/null; then xmllint --noout a.svg; fi
        if on_windows; then break; fi
    done
    [[ -s causes && -z $(sort causes | uniq -d) ]] || die "two bugs read alike:" "$(sort causes | uniq -d)"
}

# The compiler, not the library, runs the faulty line. What it prints must lead back to the bug.
test_every_listing_is_recognised() {
    if on_windows || sanitized || ! command -v cc >/dev/null; then skip; fi
    for bug in $(bugs); do
        nqueens demo 7 --bug "$bug" --listing | cc -std=c99 -w -xc - -o program
        ./program >found
        if [[ -s found ]]; then demand=--all; else demand=--total && echo 'Total: 0' >found; fi
        run 1 check found --size 7 $demand --base 1
        grep -qE -- "--bug $bug\$|  $bug: " out || die "$bug:" "$(tail -n 8 out)"
    done
}

test_json_has_the_key_and_the_candidates() {
    echo 'Total: 2496' >found
    run 1 check found --size 8 --total --json
    has out '"diagnosis":{"bug":"skips_first_row","message":"a queen is never tested against the first row; '
    has out '"candidates":["skips_first_row"],"evidence":"total","line":"for (int r = 1; r < row; r++) {"'
    has out '"demo":"nqueens demo 8 --bug skips_first_row"'
    echo 'Total: 2113' >found
    run 1 check found --size 8 --total --json
    has out '"diagnosis":{"message":"perhaps no_diagonal, no_antidiagonal; printing every board would'
    has out '"candidates":["no_diagonal","no_antidiagonal"]'
    nqueens list 8 --format columns | grep -v ^8 >found
    run 1 check found --all --json
    has out '"bug":"untried_start"'
    has out '--bug untried_last_start'
    nqueens demo 6 --bug untried_row --limit 999 | sed -n 's/.*It prints \(.*\)-\..*/\10/p' >found
    run 1 check found --size 6 --json # columns from 1, and a 0 for the row that was left empty
    has out '"bug":"untried_row"'
    nqueens list 8 --format columns | sed '5s/.*/1 2 3 4 5 6 7 8/' >found
    run 1 check found --all --json
    has out '"verdict":"wrong"'
    same "$(grep -c diagnosis out)" 0
}

test_bad_usage() {
    refuses "no bug is called 'gremlin'" demo --bug gremlin
    refuses '--bug and --method' demo --bug repeats --method mrv
    refuses '--bug and --queen' demo --bug repeats --queen 1,1
    refuses "repeats does not apply to the rules 'torus'" demo --bug repeats --rules torus
    refuses 'only view is code, not tree' demo --bug repeats --tree t.svg
}

run_tests
