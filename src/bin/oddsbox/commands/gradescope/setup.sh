#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

# On an older one, a correct program that uses today's Java could earn no points.
least=21
is_current() {
    local javac
    for javac in javac /usr/lib/jvm/*/bin/javac; do
        [[ $("$javac" -version 2>&1) =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= least)) && "$javac" -version && return
    done
    return 1
}
is_current && exit

apt-get update
for jdk in openjdk-{25,21}-jdk-headless; do
    DEBIAN_FRONTEND=noninteractive apt-get install -y "$jdk" && is_current && exit
done
echo "This image offers no JDK $least or later. Choose a newer base image, such as Ubuntu 22.04 or later." >&2
exit 1
