#!/usr/bin/env bash
# nqueens grade, which marks on threads: programs as students write them, and the reports.
# shellcheck source=tests/class/students.sh
source "$(dirname "$0")/../class/students.sh"

test_each_failure_has_its_verdict_and_the_class_carries_on() {
    student crash 'all(n); if (n == 5) *(volatile int *)0 = 1;'
    student abort 'all(n); fputs("oh\n", stderr); abort();'
    student loop 'all(n); while (n == 5) sleep(1);'
    student flood 'static char text[1 << 16]; while (n == 5) fwrite(text, 1, sizeof text, stdout); all(n);'
    student eight 'all(8);'
    student diagonal 'all(n);' 'q[i] != c && q[i] - c != r - i'
    student right 'all(n);'
    marks 1 --all --size 4..5 --timeout 2 --json {crash,abort,loop,flood,eight,diagonal,right}.$C
    verdicts "crashed crashed timed_out flooded wrong wrong right"
    has out '"message":"N = 5: bad memory access'
    has out '{"size":4,"verdict":"right"'
    has out '"bug":"fixed_size"'
    has out '"bug":"no_diagonal"'
    column score 50,0,50,50,0,0,100
    has err "1 right, 6 not right, 0 for you"
}

test_habits_cost_no_marks() {
    student prompt 'printf("Enter N: "); scanf("%d", &n); all(n); system("pause");'
    student status 'all(n); return 3;'
    student minus 'all(n); return -1;'
    student paused 'all(n); printf("\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8. . . \r\n");'
    student eof 'while (scanf("%d", &n) != EOF) all(n);'
    marks 0 --all --size 4..6 {prompt,status,minus,paused,eof}.$C
    has out "exit status 3, which costs no marks"
}

test_a_program_that_asks_for_more_is_judged_on_its_answer() {
    student zero 'while (printf("N (0 ends): "), scanf("%d", &n), n) puts(""), all(n), fflush(stdout);'
    student again 'char c; do scanf("%d", &n), all(n), puts("Again?"), fflush(stdout); while (scanf(" %c", &c), c != 110);'
    student pauses 'scanf("%d", &n); getchar(); getchar(); all(n); getchar();'
    student first 'while (getchar() != EOF) {} all(n);'
    student second 'scanf("%d", &n); all(n); fflush(stdout); getchar(); getchar(); puts("QQ..\n....\n..Q.\n...Q");'
    student faulty 'while (scanf("%d", &n), n) all(n), fflush(stdout);' 'q[i] != c'
    student dies 'scanf("%d", &n); scanf("%d", &n); *(volatile int *)0 = 1;'
    marks 1 --all --size 4 --json {zero,again,pauses,first,second,faulty,dies}.$C
    verdicts "right right right right wrong wrong crashed"
}

test_input_serves_a_menu() {
    student menu 'int choice; puts("1) solve  2) quit"); scanf("%d %d", &choice, &n); if (choice == 1) all(n);'
    marks 0 --all --size 4..5 --input '1\n{N}\n' menu.$C
    marks 1 --all --size 4..5 --input '2\n{N}' menu.$C
    can_confine || return 0 # which is where we see when it asks
    student twice 'printf("Row (1 to 4): "); scanf("%*d"); printf("N (4 to 9): "); scanf("%d", &n); all(n);'
    marks 0 --all --size 4..5 --input '1\n{N}' twice.c
}

test_unread_input_that_we_never_typed_loses_no_output() {
    can_confine || skip
    student feeds 'FILE *own = fopen("/dev/stdin", "w"); fputs("4", own); fclose(own); all(n);'
    marks 0 --all --size 4 --input '' feeds.c
}

test_a_prompt_does_not_swallow_the_total() {
    student prompt 'printf("N = "); scanf("%d", &n); quiet = 1; all(n); printf("%d\n", found);'
    marks 0 --total --size 1..6 prompt.$C
    student boards 'all(n);'
    marks 0 --all --size 1..4 boards.$C
}

test_no_answer_is_wrong() {
    student silent ''
    student nought 'puts("0 solutions");'
    student emptied 'puts("[[], []]");'
    student count 'quiet = 1; all(n); printf("%d solutions\n", found);'
    marks 1 --all --size 4..5 --json {silent,nought,emptied,count}.$C
    verdicts "wrong wrong wrong wrong"
}

test_totals_that_are_looked_up_go_to_the_teacher() {
    needs gcc
    student table 'printf("%d\n", (int[]){1, 1, 0, 0, 2, 10, 4, 40, 92}[n]);'
    student counts '/* 2, 10, 4, 40, 92 */ quiet = 1; all(n); printf("%d\n", found);'
    marks 2 --total --size 4..8 --json table.c counts.c
    verdicts "unchecked right"
    column score null,100
    has err "    table.c"
}

test_two_answers_are_each_judged() {
    student both 'puts("By recursion:"); all(n); puts("By a stack:"); all(n);'
    student half 'puts("By recursion:"); all(n); puts("By a stack:\n.Q..\n...Q\nQ...\n..Q.");'
    marks 1 --all --size 4 --json {both,half}.$C
    verdicts "right wrong"
}

test_every_size_that_fails_is_explained() {
    student mixed 'if (n == 6) abort(); puts(n == 4 ? "2 4 1 3" : n == 5 ? "1 2 3 4 5" : "1 2 3 4 5 6 7");'
    marks 1 --all --size 4..7 --feedback notes mixed.$C
    has out "N = 4: missing: 3 1 4 2; N = 5: line 1: the queens at 1,1 and 2,2 share a diagonal; likewise N = 7; N = 6: "
    same "$(grep -c 'share a diagonal' notes/*)" 2
}

test_other_rules() {
    student torus 'all(n);' 'q[i] != c && (q[i] - c + r - i) % n && (q[i] - c - r + i) % n'
    student plain 'all(n);'
    marks 1 --all --size 5..7 --rules torus --json {torus,plain}.$C
    column score 100,33
    printf 'AABB\nAABB\nCCDD\nCCDD\n' >regions
    student apart 'puts("2 4 1 3");'
    marks 0 --board regions apart.$C
    printf 'AAAA\nBBAA\nCCCC\nDDDD\n' >regions
    marks 1 --board regions apart.$C
    has out "region A"
}

# old NAME HEAD MAIN: a source that prints the solution for N = 4 at its end.
old() { printf '%b\n%b { %b printf("2 4 1 3"); }\n' "$2" "${4:-int main()}" "$3" >"$1"; }

test_what_old_compilers_take_is_built_by_each_of_ours() {
    needs g++
    mkdir class clang
    cd class
    old console.c '#include <conio.h>\n#include <Windows.h>' 'int n; scanf_s("%d", &n); system("cls"); Sleep(9); getch();
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);' 'void main()'
    old timers.cpp '#include <windows.h>' 'LARGE_INTEGER t; QueryPerformanceCounter(&t); DWORD s = GetTickCount() / CLK_TCK;' 'void main()'
    old implicit.c 'f(a) { return; } int *p = 1;' 'long *l = p; g();' 'g() {} main()'
    old bool.c '#include <Stdlib.h>' 'bool *b = malloc(1); *b = true;'
    old plus.c '#include <iostream>' 'std::cout << "";'
    old time.c '#include <time.h>\nint time, y1[2];' 'time = y1[0] = clock();'
    old count.cpp '#include <iostream.h>\n#include <algorithm>\nint count; int f() {}' 'register int i = strlen(""); count++; f(); cout << "";' 'main()'
    old STUDIO.CPP '#include "stdafx.h"' '' 'int _tmain(int n, _TCHAR *words[])'
    old status.c '' 'puts("2 4 1 3"); return 139;'
    { printf '\xFF\xFE' && iconv -t UTF-16LE STUDIO.CPP; } >wide.cpp
    cd ..
    LC_ALL=C marks 0 --size 4 class/*
    if command -v clang++ >/dev/null; then
        ln -s "$(command -v clang)" clang/gcc
        ln -s "$(command -v clang++)" clang/g++
        PATH=$PWD/clang:$PATH marks 0 --size 4 class/*
    fi
}

test_a_real_error_is_not_built_and_a_missing_library_is_ours() {
    needs g++
    old broken.c '' 'bool b;\nputs("")'
    old clash.c 'int queen; void queen() {}' ''
    old graphics.c '#include <no-such-graphics.h>' ''
    marks 2 --size 4 --json --feedback notes broken.c clash.c graphics.c
    verdicts "not_built not_built unchecked"
    has out '"message":"broken.c:3:'
    has notes/broken.c.txt 'puts("")'
}

test_encodings_mix_in_one_class() {
    needs gcc
    old utf8.c 'char s[2][4] = {"□", "■"};' 'for (int i = 0; i < 16; i++) printf("%s%c", s[i == 1 || i == 7 || i == 8 || i == 14], i % 4 < 3 ? 32 : 10); return 0;'
    sed 's/\[4\]/[3]/' utf8.c | iconv -f UTF-8 -t GBK >gbk.c
    marks 0 --size 4 utf8.c gbk.c
    marks 0 --size 4 --encoding GBK utf8.c gbk.c
}

test_python() {
    needs python3
    printf 'n = int(input("N: "))\nprint(2, 4, 1, 3)\ninput("Press Enter")\n' >waits.py
    printf 'import sys, random\nrandom.random()\nfor n in sys.stdin: print(2, int(n), 1, 3)\n' >lines.py
    printf 'print(2, 4, 1, 3)\nprint([][1])\n' >random.py
    printf '#!/usr/bin/env python3\nprint(2, 4, 1, 3)\nexit(1)\n' >script
    chmod +x script
    marks 1 --size 4 --json waits.py lines.py random.py script
    verdicts "right right crashed crashed"
    has out "N = 4: IndexError: list index out of range"
    printf 'print("共有 2 个解")\n' >chinese.py
    { echo '# coding: gbk' && iconv -f UTF-8 -t GBK chinese.py; } >declared.py
    marks 0 --size 4 --total --encoding GBK chinese.py declared.py
    printf 'while (n := input("N, or q: ")) != "q": print(2, int(n), 1, 3)\n' >quits.py
    marks 0 --size 4 quits.py
    echo 'while True: print("x" * 999)' >flood.py
    marks 1 --size 4 --json flood.py
    verdicts flooded
}

test_java_under_any_name() {
    needs javac
    printf '\xEF\xBB\xBF%s\n' 'package 作业.week3; /* public class No { */
        class Helper { String brace = "\"}"; char other = '"'{'"'; }
        public final class Queens { // class Nor
            static class Inner { }
            public static void main(String[] words) {
                System.out.println("解：2 4 1 3");
                System.out.println(1 / (5 - new java.util.Scanner(System.in).nextInt()) > 9 ? "?" : "");
            }
        }' >'张 三.java'
    iconv -c -f UTF-8 -t GBK '张 三.java' >gbk.java || true
    LC_ALL=C marks 1 --size 4..5 --timeout 30 --json '张 三.java' gbk.java
    column score 50,50
    has out '{"size":4,"verdict":"right"'
    has out 'N = 5: Exception in thread \"main\" java.lang.ArithmeticException'
}

test_javascript() {
    needs node
    echo 'console.log(2, +require("fs").readFileSync(0), 1, 3)' >right.js
    echo 'console.log(2, +process.argv[2], 1, 3); null.queen' >throws.mjs
    marks 1 --size 4 --json right.js throws.mjs
    verdicts "right crashed"
    has out "N = 4: TypeError"
    nqueens list 9 --format columns | sed 's/ /,/g; s/.*/[&],/; 1s/^/console.log([/; $s/$/])/' >many.js
    marks 0 --all --size 9 many.js
}

test_the_demands_are_those_of_check() {
    student all 'all(n);'
    student count 'quiet = 1; all(n); printf("Total: %d\n", found);'
    student fixed 'puts("Total: 92");'
    marks 1 --size 6..8 --total --json {all,count,fixed}.$C
    verdicts "wrong right wrong"
    has out '"bug":"fixed_size"'
    marks 1 --size 5 --unique all.$C
    marks 0 --size 5 --notation grid all.$C
    marks 2 --size 5 --notation columns all.$C
    marks 1 --size 5 --queen 1,1 all.$C
    printf '.Q..\n....\n....\n....\n' >board
    student one 'printf("2 %d 1 3\n", n);'
    marks 0 --board board one.$C
}

test_a_fault_of_ours_costs_no_mark() {
    student right 'all(n);'
    echo text >essay.doc
    marks 2 --size 4 --json right.$C essay.doc absent.c
    verdicts "right unchecked unchecked"
    column score 100,0,null
    has out "see --run"
    has out "cannot read it"
    marks 2 --run 'no-such-tool {file}' essay.doc
    has out "cannot tell  N = 4: cannot start no-such-tool"
    touch 'odd.{file}'
    marks 2 --build '.{file}=' 'odd.{file}'
    has out "cannot tell  cannot start"
    marks 2 --prefix no-such-prefix right.$C
    has out "cannot tell  cannot start no-such-prefix"
    env LC_ALL=zh_CN.UTF-8 "$NQUEENS" "${GRADE[@]}" essay.doc >out 2>err || has out "cannot tell"
    has err "1 份需要你查看"
}

test_broken_tools_are_found_out_on_a_good_program() {
    needs gcc
    student right 'all(n);'
    mkdir tools
    printf '#!/bin/sh\necho "error: no licence" >&2\nexit 1\n' >tools/gcc
    chmod +x tools/gcc
    PATH=$PWD/tools:$PATH marks 2 right.c
    has out "the tools fail on a good program: error: no licence"
    marks 2 --build 'gcc --no-such-flag {file}' right.c
    has out "the tools fail on a good program"
    marks 2 --prefix false right.c
    has out "--prefix fails on a good command"
    marks 2 --prefix true right.c
    echo 'char *answer(void) { return "2 4 1 3"; }' >part.c
    echo 'char *answer(void); int puts(const char *); int main(void) { puts(answer()); }' >tools/driver.c
    marks 1 --size 4 --json --build "gcc {file} $PWD/tools/driver.c -o {program}" part.c right.c
    verdicts "right not_built"
}

test_the_table_the_csv_and_the_notes() {
    student 张三 'all(n);'
    student '=1+1,x;@y' 'all(n); if (n == 5) *(volatile int *)0 = 1;'
    marks 1 --size 4..5 --all --lang zh --feedback notes 张三.$C '=1+1,x;@y'.$C
    same "$(sed "s/\.$C/.c/; s/  */ /g" out)" "文件 N=4 5 结果 诊断
张三.c 对 对 正确
=1+1,x;@y.c 对 崩溃 运行崩溃 N = 5：非法访问内存"
    same "$(sed -n 's/ N=4.*//p' out | wc -L)" "$(sed -n '2s/ 对.*//p' out | wc -L)"
    has "notes/=1+1,x;@y.$C.txt" "    非法访问内存"
    has notes/张三.$C.txt "N = 5：正确"
    marks 1 --size 4..5 --all --csv 张三.$C '=1+1,x;@y'.$C
    same "$(cat out)" "$(printf '%s\r\n' $'\xEF\xBB\xBFfile,N=4,N=5,verdict,diagnosis,name,id,score' "张三.$C,right,right,right,,张三,,100" \
        "\"'=1+1,x;'@y.$C\",right,crashed,crashed,\"N = 5: bad memory access; look for an index outside its array, or recursion that never ends\",\"'=1+1,x;'@y\",,50")"
}

test_long_names_keep_the_table_in_line() {
    local long
    long=$(printf '长%.0s' {1..60})
    marks 2 --size 4 "a$long.doc" b.doc
    same "$(sed 's/ ?.*//; s/ N=4.*//' out | while IFS= read -r start; do wc -L <<<"$start"; done | sort -u)" 35
    has out "a长长长长长长长...长长长长长长.doc"
}

test_no_name_starts_a_formula() {
    local sign
    for sign in + - @ ＝ ' ='; do
        marks 2 --csv -- "${sign}1.c"
        has out "\"'${sign}1.c\","
    done
}

test_notes_never_share_a_name_nor_overwrite() {
    mkdir -p class/{ann,bob}
    touch class/{ann,bob}/q.doc class/ann_q.doc
    marks 2 --feedback notes class/{ann,bob}/q.doc class/ann_q.doc
    same "$(cd notes && echo *)" "ann_q.doc-2.txt ann_q.doc.txt bob_q.doc.txt"
    echo edited >notes/bob_q.doc.txt
    refuses "add --overwrite" grade --feedback notes class/{ann,bob}/q.doc
    same "$(cat notes/bob_q.doc.txt)" edited
    marks 2 --feedback notes --overwrite class/{ann,bob}/q.doc
    has notes/bob_q.doc.txt "cannot tell"
    refuses "cannot make the folder" grade --feedback class/ann_q.doc class/ann_q.doc
}

test_names_and_words_arrive_whole() {
    # shellcheck disable=SC2016 # no shell may expand it
    local name='-a $(touch x) & b'\''; %PATH% {file}'
    student "$name" 'all(n);'
    marks 0 --size 4 -- "$name.$C"
    [[ ! -e x ]] || die "a shell read the name"
    student echo 'for (int i = 1; i < argc; i++) fprintf(stderr, "[%s]", argv[i]); return 1;'
    if ! on_windows; then gcc -w echo.c -o echo.exe; fi
    mv -- "$name.$C" "$name.txt"
    marks 1 --size 4 --build "./echo.exe 'a \"b\\\"' \"c d\\\" '' x{encoding}y" "./$name.txt"
    has out 'not_built  [a "b\"][c d\][][xUTF-8y]'
}

test_other_commands_and_a_prefix() {
    needs sh
    echo 'echo 2 4 1 3' | tee right.sh >right.txt
    echo 'echo 2 4 1 3; exit 1' >fails.sh
    student crash 'all(n); abort();'
    marks 1 --size 4 --json --run '.sh=sh {file}' --build '.txt=install {file} {program}' \
        --run '.txt=sh {program}' right.sh fails.sh right.txt crash.c
    verdicts "right crashed right crashed"
    # shellcheck disable=SC2016 # for the prefix to expand
    printf '#!/bin/sh\nANSWER="2 4 1 3" "$@"\nexit\n' >prefix
    chmod +x prefix
    student told 'puts(getenv("ANSWER"));'
    marks 1 --size 4 --json --prefix ./prefix crash.c told.c
    verdicts "crashed right"
    echo "touch '$PWD/ran'" >no-magic
    chmod +x no-magic
    marks 2 --unconfined no-magic
    [[ ! -e ran ]] || die "a shell ran the file"
}

test_each_run_has_folders_of_its_own_and_none_is_left() {
    mkdir scratch
    student marks 'char p[999]; sprintf(p, "%s/mark", getenv("TMPDIR"));
        if (!fopen("mark", "r") && !fopen(p, "r") && fopen("mark", "w") && fopen(p, "w")) all(n);'
    TMPDIR=$PWD/scratch marks 0 --size 4..6 --threads 3 marks.$C marks.$C
    TMPDIR=$PWD/scratch marks 0 --size 4..6 --unconfined marks.$C marks.$C
    empty "$(find scratch -name 'nqueens-*')"
    [[ ! -e mark ]] || die "it ran in our folder"
    if on_windows; then empty "$(find "$(dirname "$NQUEENS")/../wine" -name 'nqueens-*')"; fi
}

# sleeper NAME THEN: a student whose child, in a session of its own, sleeps for a minute.
sleeper() {
    local spawn='if (!fork()) { setsid(); execl(argv[0], argv[0], "0", "'$PWD'", NULL); }'
    if on_windows; then spawn='_spawnl(1, argv[0], "child", "0", "'$PWD'", NULL);'; fi
    student "$1" "if (!n) return sleep(60); $spawn usleep(300000); all(n); $2"
}
sleeps() { pgrep -f " 0 $PWD\$" >/dev/null; }
none_sleeps() { ! sleeps; }

test_nothing_is_left_running() {
    sleeper ends ''
    sleeper waits 'sleep(60);'
    local how
    for how in --quiet --unconfined; do
        nqueens "${GRADE[@]}" $how --size 4 --timeout 2 --json ends.$C waits.$C >out 2>err &
        eventually sleeps
        wait $! || true
        verdicts "right timed_out"
        none_sleeps || die "a child still sleeps"
    done
}

test_nothing_is_left_after_a_signal() {
    needs kill
    local signal status
    sleeper waits 'sleep(60);'
    mkdir scratch
    for signal in TERM KILL; do
        TMPDIR=$PWD/scratch "$NQUEENS" "${GRADE[@]}" --timeout 60 waits.c >out 2>err &
        eventually sleeps
        kill -$signal $!
        status=0
        wait $! 2>/dev/null || status=$?
        [[ $signal == KILL ]] || same "$status $(ls scratch)$(cat out)" "143 "
        eventually none_sleeps
    done
}

test_a_signal_before_all_are_built_leaves_nothing() {
    needs kill
    local status=0
    mkdir scratch
    touch {ann,bob}.txt
    TMPDIR=$PWD/scratch "$NQUEENS" "${GRADE[@]}" --threads 1 --build "sh -c 'sleep 60; :' {file}" {ann,bob}.txt >out 2>err &
    eventually compgen -G 'scratch/*/0-0.0' >/dev/null
    kill $!
    wait $! || status=$?
    same "$status $(ls scratch)$(cat out)" "143 "
}

test_bad_usage() {
    refuses "needs the students' files" grade
    refuses "not '9..4'" grade --size 9..4 a.c
    refuses "up to 64 sizes" grade --size 1..65 a.c
    refuses "up to 16" grade --size 4..17 --all a.c
    refuses "cannot be used together" grade --csv --json a.c
    refuses "not closed" grade --run 'ruby "{file}' a.rb
    refuses "not 'ruby {flie}'" grade --run 'ruby {flie}' a.rb
    refuses "not 'ruby'" grade --run ruby a.rb
    refuses "not 'KLINGON'" grade --encoding KLINGON a.c
    refuses "up to 1000 bytes" grade --input "$(printf '%1001s' 1)" a.c
    if ! can_confine; then refuses "--unconfined goes ahead" grade a.c; fi
}

run_tests
