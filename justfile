set positional-arguments

# List the recipes
[private]
default:
    @just --list --unsorted

# Show the problems, or find one by its title, judge, number or address
[no-exit-message]
list *words:
    @cargo xtask list "$@"

# Judge your own program, as homework or on a problem: `hanoi judge` on this clone
[no-cd]
[no-exit-message]
judge *words:
    @cargo run --quiet --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} --package xtask -- \
        --root {{ quote(justfile_directory()) }} judge "$@"

# Print a problem as one source file to submit; `--lang` takes cpp, python or java too
[no-exit-message]
bundle id *options:
    @cargo xtask bundle "$@"

# Run a problem on stdin
[no-exit-message]
run id:
    @id="$1"; { [ -d "problems/$id/src" ] || id="$(cargo xtask id "$1")"; } && \
        cargo run --quiet --release --package "$id"

# Test every problem and the core; with an id, one problem; with --all, everything
[no-exit-message]
test *words:
    @cargo xtask test "$@"

# Create a problem; --function starts one whose judge calls a function
[no-exit-message]
new id *options:
    @cargo xtask new "$@"

# Build what a release would hold, or only linux, windows, macos or crates
[no-exit-message]
dist *parts:
    @cargo xtask dist "$@"

# Run the criterion benchmarks whose names match the filter
[no-exit-message]
bench *filter:
    @cargo bench --quiet --package hanoi-benches --bench criterion -- "$@"

# Time whole programs beside their rivals; --publish rewrites docs/performance.md
compare *options:
    @cargo bench --quiet --package hanoi-benches --features compare --bench compare -- "$@"
