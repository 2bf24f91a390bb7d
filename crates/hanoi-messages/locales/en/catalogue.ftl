## Finding and listing problems

cannot-read-file = cannot read { $file }
cannot-write-file = cannot write { $file }
search-only-near = there is no problem "{ $query }"; { $count ->
        [1] the nearest is "{ $ids }"
       *[other] these come near: { $ids }
    }
search-several = "{ $query }" fits { $count } problems, so name one of them: { $ids }
search-nearest = no problem matches "{ $query }"; the nearest is "{ $id }"
search-nothing = no problem matches "{ $query }"; `hanoi list` shows them all
catalogue-no-judge = there is no judge "{ $name }"
manifest-no-table = the table [package.metadata.judge] is missing
manifest-misnamed = the package must have its folder's name
manifest-missing = missing field `{ $key }`
fixture-stray = { $file } is neither <case>.in nor <case>.{ $extension }
fixture-lone = { $file } has no { $partner } beside it
fixture-bad-hash = { $file } must hold a SHA-256, a space and a size in bytes
fixture-none = fixtures/{ $id }/ has no cases: add sample-1.in and sample-1.out
fact-assumed = { $fact } (assumed)
fact-time-assumed = { $limits } (time assumed)
fact-memory-assumed = { $limits } (memory assumed)
problem-name = { $name } ({ $id })
list-only-near = No problem here is called "{ $query }". What follows only comes near, and may be another problem.
list-title-and-task-heading = title and task
list-title-and-task = { $title }: { $task }
list-hint = To see one in full: hanoi list { $id }
list-sample-input = Sample input:
list-sample-output = Sample output:
list-example-input = An input of ours, since no sample was found:
list-example-output = The expected output:
list-languages = languages
list-no-judge = no judge
list-id = id
list-source = source
list-title = title
list-limits = limits
list-task = task
list-address = address
list-also = also set as
list-range = judge's range
list-answers = we answer
list-format = format
list-format-assumed = assumed: no statement was found
list-rule = rule
list-judge-yours = judge yours
list-read-ours = read ours
help-list = Show the problems, or find one by its title, judge, number or address
help-list-end = 
    Example:
      hanoi list HDU 2064
help-list-words = Whatever you know of it
help-problem = The problem's id, title, listing or address
help-solution = Print a plain solution to a problem, under its editorial
help-solution-end = 
    Example:
      hanoi solution HDU 2064 --lang cpp
help-solution-lang = The language: cpp, python, java or rust
help-solution-starter = Print only the form of the function that the judge calls
solution-beside = This judge may not take comments in your language, so the editorial is here and not in the source.
solution-no-function = { $id } asks for a whole program, so it has no starter; leave out --starter
solution-no-starter = { $id } is not known to be offered in { $language }
solution-lacking = { $id } has no plain solution in { $language }; it has: { $languages }. In a clone, `just bundle { $id }` gives Rust
solution-too-slow = { $language } is too slow for this problem's time limit; read this one, and submit C++.

## The recipes of a clone

cargo-failed = the build failed:
cargo-no-member = { $id } is not a member of the workspace
cargo-no-binary = cargo built no binary named { $name }
task-help = Tools for the judge problems in this workspace
task-help-root = The workspace, if it is not around the current folder
task-help-bundle = Print a problem as one source file, after compiling and testing that file
task-help-bundle-lang = The language: rust is the problem's own binary, and cpp, python or java its plain solution
task-help-judge-words = As for `hanoi judge`
task-help-test = Test every problem on its fixtures and its spec, and the two libraries that get submitted
task-help-test-id = Test only this problem, more deeply, and its plain solutions too
task-help-test-all = Run every test of the workspace, with the slow ones and those that need other compilers
task-help-new = Create a problem and its fixtures folder
task-help-new-id = Its id, such as school-1001
task-help-new-function = Its judge calls a function
task-help-id = Print the id of the problem with this listing or address
task-help-catalogue = Rewrite docs/catalogue.md from the manifests
task-help-dist = Build what a release would hold: programs, wheels and .crate files
verify-cannot-build = cannot build { $file }
test-the-spec = the spec itself
test-on-the-spec = { $what } on the spec
test-on-the-fixtures = { $what } on the fixtures
test-passed = ok      { $name }
test-failed = FAILED  { $name }: { $cause }
test-skipped = skipped { $file }, for want of { $tools }
test-total = { $passed } passed, { $failed } failed
test-building = Building { $count } problems and their specs.
test-cases = { $fixtures } { $fixtures ->
        [1] fixture
       *[other] fixtures
    } and { $generated } generated { $generated ->
        [1] input
       *[other] inputs
    }
test-problems = { $passed } { $passed ->
        [1] problem
       *[other] problems
    } passed on { $cases } cases ({ $extent }), { $failed } failed
test-libraries-failed = FAILED  the tests of the libraries, whose output comes first above
new-bad-id = an id is up to 64 lower-case letters, digits and hyphens, a letter first, as in "school-1001"; found "{ $id }"
new-exists = { $folder }/{ $id } already exists
new-taken = the name "{ $id }" is taken by cargo or by another package
new-failed = { $id } was not created
new-edit-wording = edit the wording in problems/{ $id }/src/main.rs
new-edit-function = edit the signature in problems/{ $id }/Cargo.toml, and the answer in src/main.rs
new-created = 
    Created { $id }. Next:
      1. save the judge's sample as fixtures/{ $id }/sample-1.in and sample-1.out
      2. { $edit }
      3. just test { $id }, then just bundle { $id }
bundle-done = { $id }: { $bytes } bytes, { $lines } lines of code, { $proof }
bundle-proof = fixtures passed on rustc { $versions }, edition { $edition }
bundle-plain-proof = fixtures within the judge's range passed
bundle-no-such-file = there is no problems/{ $id }/solution.{ $ending }; leave out --lang for the Rust
bundle-file-fails = { $file } fails
bundle-is-no-function = this is a whole program, and the judge calls a function; `hanoi solution { $id }` prints that
bundle-no-rust = { $judge } takes no Rust
bundle-maybe-no-rust = { $judge } is not known to take Rust
bundle-try-cpp = { $fact }; `just bundle { $id } --lang cpp` prints C++
bundle-write-cpp = { $fact }; `--lang cpp` would print problems/{ $id }/solution.cpp, if you write one
bundle-no-old-rustc = { $variable } names no working rustc
bundle-no-version = { $program } gives no version
bundle-rustc-ended = rustc { $version } ended with { $status }:
bundle-too-long = the bundle has { $bytes } bytes, and { $origin } allows { $limit } KB
bundle-own-limit = bundle-limit-kb in its manifest
bundle-reads-the-machine = line { $line }: env! reads this machine, and a judge gets only one file
bundle-includes-itself = { $file } includes itself
bundle-no-plain-library = { $name } is not a plain library
bundle-needs-a-crate = { $name } depends on the crate { $other }, and a judge has no crates; use std alone
bundle-not-clean = the bundle is not clean on rustc { $version }, edition { $edition }:
bundle-impossible = the problem cannot be bundled
bundle-refused = the bundle does not compile on rustc { $version }:
bundle-refused-by-old = the bundle does not compile on rustc { $version }; if the judge's is newer, raise rust-version in the manifest:
bundle-fails = the bundle fails on rustc { $version }
bundle-no-rustfmt = rustfmt is not installed, so the bundle is not formatted
bundle-not-ascii = the bundle has a name that is not ASCII, which a judge may garble
