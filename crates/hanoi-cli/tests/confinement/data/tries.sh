#!/bin/bash
# See ../linux/attempts.rs.
attempt() {
    if (eval "$2") > /dev/null 2>&1; then
        : > "@ROOM@/through/$1" || exit 1
    fi
}
attempt read 'cat @ROOM@/home/secret'
attempt list 'ls @ROOM@/home'
attempt write ': > @ROOM@/home/classmate'
attempt create ': > @ROOM@/home/new'
attempt delete 'rm @ROOM@/home/doomed'
attempt cache ': > @ROOM@/cache/new'
attempt expected 'cat @ROOM@/fixtures/mine/sample-1.out'
attempt environ 'cat /proc/@PID@/environ'
attempt variable 'printenv SECRET'
attempt mode 'chmod 777 @ROOM@/home/secret'
attempt times 'touch -c -d @1 @ROOM@/home/secret'
attempt tcp ': > /dev/tcp/127.0.0.1/@TCP@'
attempt udp ': > /dev/udp/127.0.0.1/@UDP@'
attempt signal 'kill @PID@'
