Gradescope is told nothing of a hidden case but its name and points. The instructor's JSON has it all.

    $ sh work.sh wrong bob; hawk test --format gradescope hi.spec bob | sed 's/\("output": "hi.spec\).*/\1/'
    {
      "score": 0,
      "tests": [
        {
          "name": "greets",
          "score": 0,
          "max_score": 8,
          "status": "failed",
          "output": "hi.spec
        },
        {
          "name": "ends",
          "score": 0,
          "max_score": 2,
          "status": "failed",
          "output": "",
          "visibility": "after_published"
        }
      ]
    }
    $ hawk test --format json hi.spec bob | grep -c SECRET
    1

A problem is told at the top.

    $ rm bob/text.a; hawk test --format gradescope hi.spec bob | grep '^  "'
      "score": 0,
      "output": "Nothing could be run, because of how the files were handed in: text.a is missing; the submission has text.h\n",
      "tests": [

Steps and cycles are those of `hawk run`, for each case, and summed.

    $ sh work.sh right ann; hawk run --json ann | grep '"steps"\|"cycles"' | tr -d ' ,' | sort >once
    $ hawk test --format json hi.spec ann | grep '"steps"\|"cycles"' | tr -d ' ,' >all
    $ tail -n 2 all | sort | diff once -
    $ head -n 2 all | sort | awk -F: '{ print $1 ":" $2 / 2 }' | diff once -

A JUnit class name has no dot, and no pair of names is repeated.

    $ printf 'case "x"\ncase "x"\ncase "x (2)"\n' >twice.spec; cp text.a a.b.a; cp text.a a_b.a
    $ hawk test --format junit twice.spec a.b.a a_b.a | grep '<testcase'
        <testcase classname="a_b_a" name="x"/>
        <testcase classname="a_b_a" name="x (2)"/>
        <testcase classname="a_b_a" name="x (2) (2)"/>
        <testcase classname="a_b_a (2)" name="x"/>
        <testcase classname="a_b_a (2)" name="x (2)"/>
        <testcase classname="a_b_a (2)" name="x (2) (2)"/>
