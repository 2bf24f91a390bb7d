help-judge-each = Judge each file on the problem, a row for each
help-judge-csv = Print the rows for a spreadsheet
class-file = file
class-verdict = verdict
class-cause = cause
class-unknown = cannot tell
class-share = { $count } { $verdict }
class-shares = { $list }, { $next }
class-total = { $count } { $count ->
        [one] file
       *[other] files
    }: { $shares }
