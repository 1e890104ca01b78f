#!/usr/bin/env bash
# The program among other processes: pipes, full disks, signals, terminals and limits.
# shellcheck disable=SC2086 # a job is a command line, to be split into words
# shellcheck source=tests/screens/tmux.sh
source "$(dirname "$0")/../screens/tmux.sh"

# Each of these would run for years.
ENDLESS=("list 24" "list 24 --engine stack" "count 4..32" "demo 20 --trace" "demo 20 --classic")

test_a_closed_pipe_ends_the_program_quietly() {
    local job
    for job in "${ENDLESS[@]}" "solve 1000000000"; do
        timeout 60 "$NQUEENS" $job 2>err | head -c 1 >out
        same "$job: ${PIPESTATUS[0]} $(wc -c <out) $(cat err)" "$job: 0 1 "
    done
}

test_a_closed_pipe_ends_work_that_prints_nothing_yet() {
    if on_windows; then skip; fi # Wine cannot ask a Unix pipe whether it is closed
    timeout 60 "$NQUEENS" count 24 2>err | true
    same "${PIPESTATUS[0]} $(cat err)" "0 "
}

test_a_failed_write_is_an_error() {
    [[ -c /dev/full ]] || skip
    local job status
    nqueens list 4 >boards
    for job in "${ENDLESS[@]}" "solve 9" "count 8" "check boards" info --help; do
        status=0
        timeout 60 "$NQUEENS" $job >/dev/full 2>err || status=$?
        same "$job: $status" "$job: 3"
        has err "cannot write the output"
    done
}

test_a_closed_stream_spoils_no_file() {
    if on_windows; then skip; fi
    local status=0
    nqueens count 8 --checkpoint saved >&- 2>&- || status=$?
    same $status 3
    prints 92 count 8 --checkpoint saved
}

test_progress_comes_only_when_asked_for_and_signals_stop_it() {
    if on_windows; then skip; fi
    local signal wanted job status
    run 0 count 10 --progress
    empty "$(cat err)"
    while read -r signal wanted job; do
        rm -f err
        "$NQUEENS" $job >/dev/null 2>unasked &
        local unasked=$!
        "$NQUEENS" $job --progress >/dev/null 2>err &
        (eventually test -s err) || signal=KILL
        empty "$(kill -"$signal" $! $unasked && grep -E "left|so far" unasked)"
        status=0
        wait $! || status=$?
        wait
        same "$job: $status" "$job: $wanted"
        if grep -q $'\033' err; then die "escape codes in plain progress"; fi
    done <<'END'
INT 130 count 23
TERM 143 list 24
INT 130 count 22 --by-square
TERM 143 solve 32 --uniform
END
}

# unread STATUS ARGUMENT...: the program's stdout is a pipe whose reader has already gone.
unread() {
    local status=0
    exec 3> >(:)
    wait $! || true # bash fails now and then if the reader has ended already
    nqueens "${@:2}" >&3 2>err || status=$?
    same "${*:2}: $status" "${*:2}: $1"
}

test_a_closed_pipe_changes_no_verdict() {
    echo 2 4 1 3 >right
    echo 1 2 3 4 >wrong
    unread 1 check right wrong
    unread 1 check --json right right wrong
    unread 2 check right absent
    unread 0 check right right
    unread 1 solve 6 --queen 1,1
}

# Long enough for several calls of the progress callback, whichever engine and CPU count it.
SLOW_COUNT=(count 15 --engine join --kernel scalar --threads 1 --memory 64K)

test_a_closed_pipe_leaves_no_count_undone() {
    unread 0 "${SLOW_COUNT[@]}" --checkpoint file
    prints 2279184 merge file
    unread 0 count 12..14 --verify
    has err "N = 14 is verified"
    unread 0 merge file --recheck 100 --memory 64K
    has err "all agree"
}

# stops_with SIGNAL STATUS: of the count in the background, once it is under way.
stops_with() {
    local status=0
    eventually test -e file
    kill -"$1" $!
    wait $! || status=$?
    same "$status $(cat out)" "$2 "
}

test_a_hangup_saves_the_count_unless_it_is_ignored() {
    if on_windows; then skip; fi
    env --default-signal=HUP "$NQUEENS" count 24 --checkpoint file >out 2>err &
    stops_with HUP 129
    has err "stopped, and saved"
    rm file
    nohup "$NQUEENS" count 24 --checkpoint file --progress </dev/null >out 2>log &
    eventually test -e file
    kill -HUP $!
    eventually grep -q "counting N" log
    stops_with TERM 143
}

# The count is held still until its terminal has gone.
test_a_disowned_count_outlives_its_terminal() {
    if on_windows; then skip; fi
    open_shell
    type_in "(until [ -e gone ]; do sleep 0.05; done; nqueens ${SLOW_COUNT[*]} --checkpoint file; echo \$? >status) & disown; echo o''k"
    shows ok
    local terminal
    terminal=$(pane '#{pane_tty}')
    tmux new-window -d
    tmux kill-window -t 0
    eventually test ! -e "$terminal"
    touch gone
    eventually test -s status
    same "$(cat status)" 0
    prints 2279184 merge file
}

test_ctrl_c_ends_a_shell_loop() {
    if on_windows; then skip; fi
    local more
    open_shell
    for more in '' '--checkpoint file'; do
        type_in "clear; bash -c 'for i in 1 2; do nqueens count 24 --progress $more; touch again; done'"
        shows "counting N = 24"
        keys C-c
        type_in 'clear; touch prompt'
        eventually test -e prompt
        [[ ! -e again ]] || die "the loop went on"
        rm prompt
    done
    test -e file
}

# A shell cannot tell an exit with 130 from death by SIGINT, but xargs can.
test_a_program_that_sends_a_signal_sees_an_exit_status() {
    if on_windows; then skip; fi
    local signal more status
    for signal in INT TERM; do
        for more in '' '--checkpoint file'; do
            rm -f err
            xargs "$NQUEENS" count 24 --progress $more </dev/null 2>err &
            eventually grep -qs "counting N" err
            kill -$signal "$(pgrep -P $!)"
            status=0
            wait $! || status=$?
            same $status 123
        done
    done
}

# Sanitizers and emulators need more addresses than these tests allow.
runs_bare() { ! sanitized && [[ $(head -c 2 "$NQUEENS") != '#!' ]]; }

test_the_default_memory_keeps_within_ulimit() {
    if ! runs_bare; then skip; fi
    (ulimit -d 204800 && run 0 info && has out "default memory: 100M")
    ulimit -v 409600
    run 0 info
    has out "default memory: 200M"
    "$NQUEENS" count 25 --threads 16 --progress 2>err &
    eventually grep -qE "counting N|memory" err
    kill $! || true
    has err "counting N"
}

test_out_of_memory_names_the_option() {
    if ! runs_bare; then skip; fi
    ulimit -v 30000
    run 3 count 24 --memory 4G --threads 8
    has err "out of memory; try a smaller --memory"
}

run_tests
