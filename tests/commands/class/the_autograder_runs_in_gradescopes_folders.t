The folders are a scratch copy of /autograder. With no tarball, the tools are those on the path.

    $ mkdir -p top/source/headers top/results; cp "$ROOT"/emulator/packaging/gradescope/* hi.spec text.h top/source
    $ mv top/source/text.h top/source/headers; echo continue >top/source/steps.spec; cp top/source/run_autograder top
    $ sh top/source/setup.sh
    The autograder is ready.
    $ mkdir top/submission; tar -czf top/submission/work.tgz main.a text.a
    $ top/run_autograder; grep '^  "score"\|visibility' top/results/results.json
      "score": 10,
          "visibility": "after_published"

A student who fails has results too, and cannot read the spec.

    $ echo 'USE "../source/hi.spec"' | tee top/submission/main.a >top/submission/text.a
    $ top/run_autograder; grep '^  "score"\|^  "output"' top/results/results.json
      "score": 0,
      "output": "Nothing could be run, as the program does not assemble: main.a:1: cannot read '../source/hi.spec': a submission may read only its own files and those of the -U folders\n",

A mistake in the spec stops the image from being made, and gives no one a zero.

    $ echo frob >>top/source/hi.spec
    $ sh top/source/setup.sh 2>&1 | grep -c error:
    2
    $ top/run_autograder 2>errors
    [status 1]
    $ ls top/results
    $ cp hi.spec top/source/other.spec; top/run_autograder
    2> run_autograder: error: cannot tell which spec to use; put its name in a file called spec-name
    [status 1]
