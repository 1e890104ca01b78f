#!/bin/bash
# How the demos treat the terminal: signals, sizes, locales, the mouse, and what they leave behind.
# shellcheck source=tests/screens/tmux.sh
source "$(dirname "$0")/tmux.sh"

posix_only() { if on_windows; then skip; fi; }

is_restored() { [[ $(pane '#{alternate_on} #{cursor_flag} #{mouse_any_flag}') == '0 1 0' ]]; }

# leaves_all_as_found STATUS COMMAND...: the command ends a demo that has taken the mouse. The
# settings are read by sh, as an interactive shell would mend them by itself.
leaves_all_as_found() {
    cat >script <<'END'
trap : INT
stty -g >before
nqueens demo
echo "status $?"
stty -g >after
echo done
END
    start 'sh script'
    keys m
    shows 'your turn'
    "${@:2}"
    shows "status $1"
    shows 'done'
    is_restored
    same "$(cat after)" "$(cat before)"
    on_windows || shows '$ sh script'
}

terminate() { kill -TERM "$(pgrep -P "$(demo_pid)")"; }

test_q() { leaves_all_as_found 0 keys q; }
test_ctrl_c() { leaves_all_as_found 130 keys C-c; }
test_sigterm() {
    posix_only
    leaves_all_as_found 143 terminate
}

test_ctrl_z_and_fg() {
    posix_only
    start 'nqueens demo --paused'
    keys m
    shows 'your turn'
    keys C-z
    shows Stopped
    is_restored
    type_in fg
    shows 'your turn'
    same "$(pane '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" '1 0 1'
    keys m
    screen_is start
}

test_resizing_down_and_up() {
    posix_only # Wine's console keeps its first size
    start 'nqueens demo --paused --step 457 --engine both'
    tmux resize-window -x 40 -y 10
    screen_is too-small
    tmux resize-window -x 132 -y 43
    screen_is large
}

test_the_mouse_places_and_blocks() {
    posix_only
    start 'TERM=xterm-256color nqueens demo --paused'
    keys m
    shows '92 solutions remain.'
    keys -l $'\033[<0;5;3M\033[<0;5;3m'
    shows '4 solutions remain.'
    keys -l $'\033[<0;70;3M\033[<0;70;3m\033[<2;21;5M\033[<2;21;5m'
    shows '3 solutions remain.'
}

test_home_and_end() {
    posix_only # Wine does not know what tmux sends for them
    start 'TERM=xterm-256color nqueens demo --paused'
    keys End
    shows 'The search is over: 92 solutions.'
    keys Home
    screen_is start
}

wakings() { grep ctxt_switches "/proc/$1/status"; }
sleeps_on() { [[ $(wakings "$1") == "$(sleep 1 && wakings "$1")" ]]; }

test_paused_it_never_wakes() {
    if on_windows || [[ ! -d /proc/self ]]; then skip; fi
    start 'nqueens demo --paused'
    eventually sleeps_on "$(demo_pid)"
}

test_chinese_needs_no_locale() {
    posix_only
    start 'LC_ALL= LANG=zh_XX.UTF-8 LC_CTYPE= LC_MESSAGES= nqueens demo --paused --step 457'
    screen_is refusal-zh
    keys q
    eventually is_restored
    type_in 'LC_ALL=C nqueens demo --paused --lang zh --step 1'
    shows '第 1 行第 1 列安全'
    shows '1  Q'
}

test_other_locales_get_ascii() {
    posix_only
    start 'LC_ALL=zh_CN.GBK nqueens demo --paused --step 457'
    shows '1  Q'
    empty "$(screen | LC_ALL=C tr -d '\n -~')"
}

test_keys_work_when_the_board_came_from_stdin() {
    posix_only
    start "printf '.Q..\n....\n....\n....\n' | nqueens demo --paused --board -"
    keys n
    shows 'Solution 1: 2 4 1 3'
}

test_a_dumb_terminal_is_refused() {
    posix_only
    open_shell
    type_in 'TERM=dumb nqueens demo; echo "status $?"'
    shows 'cannot show the full-screen demo'
    shows 'status 2'
}

test_classic_redraws_in_place_and_stops_cleanly() {
    open_shell
    # In the prompt, as Ctrl-C also ends the rest of a command line.
    type_in 'PS1="status \$? "; nqueens demo --classic --lang zh --delay 1 --pause 600000'
    screen_is classic
    keys C-c
    shows 'status 130'
    is_restored
}

# A machine that makes these within a second shows no progress, and passes too.
test_puzzles_are_not_printed_after_the_progress_on_its_line() {
    posix_only
    open_shell 80 320
    type_in 'nqueens puzzle 24 --clues blocks --count 12 --seed 1; echo "status $?"'
    shows 'status 0'
    empty "$(screen | grep 'making puzzles')"
}

run_tests
