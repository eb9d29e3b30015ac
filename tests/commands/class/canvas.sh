#!/bin/sh
# Makes submissions/ and submissions.zip, as Canvas names its files.
set -e
sh work.sh right right mac/mp1 windows/MP1
sh work.sh wrong wrong
mkdir submissions

# upload PREFIX FILE...
upload() {
    prefix=$1
    shift
    for file in "$@"; do
        cp "$file" "submissions/${prefix}_900_${file##*/}"
    done
}

upload plain_101 right/*
upload wrong_102 wrong/*
upload de_la_tour_LATE_103 right/*
upload forgetful_104 right/main.a right/text.h

upload again_105 wrong/main.a wrong/text.a
cp wrong/text.a submissions/again_105_901_text-2.a
cp right/text.a submissions/again_105_902_text-10.a
cp right/text.h submissions/again_105_903_text-1.h

mkdir -p mac/__MACOSX/mp1 mac/mp1/.git
for junk in __MACOSX/mp1/._main.a mp1/.DS_Store mp1/.git/main.a mp1/main.a~ 'mp1/main copy.a'; do
    echo junk >"mac/$junk"
done
(cd mac && zip -qr ../submissions/mac_106_900_mp1.zip .)

for file in main.a:MAIN.A text.a:Text.a.txt text.h:TEXT.H; do
    rm "windows/MP1/${file%:*}"
    { printf '\357\273\277' && awk '{ printf "%s\r\n", $0 }' "${file%:*}"; } >"windows/MP1/${file#*:}"
done
(cd windows && zip -qr ../submissions/windows_107_900_MP1.ZIP MP1)

tar -czf submissions/tarball_108_900_mp1.tar.gz wrong
tar -czf submissions/tarball_108_901_mp1.tar-1.gz right
zip -qr submissions/twice_109_900_both.zip right wrong
zip -qr inner.zip right && zip -q submissions/nested_110_900_outer.zip inner.zip
echo '<p>See my email.</p>' >submissions/typist_LATE_111_text.html

upload typo_112 right/text.a right/text.h
sed 's/ADDSI   R2,4/ADDSI   R2/' main.a >submissions/typo_112_900_main.a
upload plain_113 wrong/*

cd submissions && zip -q ../submissions.zip ./*
