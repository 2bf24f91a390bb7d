help-judge-each = Judge a class, a row for each student: one zip or folder of them all, or several files
help-judge-csv = Print the rows for a spreadsheet
help-judge-reports = Write each student's whole report to a file in this folder
class-name = name
class-verdict = verdict
class-line = line
class-cause = cause and notes
class-unknown = cannot tell
class-unjudged = { $verdict }: { $cause }
class-share = { $count } { $verdict }
class-shares = { $list }, { $next }
class-total = { $count } { $count ->
        [one] submission
       *[other] submissions
    }: { $shares }
class-unfinished = It stopped early, so only { $done } of { $all } submissions have a row.
class-lacks = it needs { $file }, and in a class each loose file is judged alone: put the files of one program into a folder, and judge that
class-report-exists = { $file } exists already, and no report replaces a file: name another folder after --reports

## Opening what was handed in

handin-list = { $list }, { $next }
handin-class = { $file } holds a whole class; add --each to judge every student
handin-empty = { $file } holds no files of its own
handin-nothing = nothing here can be run: there is only { $files }, and a source's name must end in one of { $endings }
handin-several = { $file } holds several programs, and any may be the one: { $files }. Judge one of them, or give this submission alone to --each to judge them apart
handin-rivals = { $one } and { $other } both define { $name }, and either may be the one that is meant
handin-no-zip = { $file } is an archive, but no zip: unpack it, or hand it in as a zip
handin-password = the zip is locked with a password
handin-damaged = the zip is damaged, or is something else under that name
handin-method = the zip is packed in an unusual way; pack it again with the usual settings
handin-link = it is a link or a device, and only files and folders are read
handin-no-notebook = { $file } is damaged, or is no Jupyter notebook
handin-other-notebook = { $file } is a notebook in { $language }, and only those in Python are run
handin-too-many = it holds more than { $most } files and folders
handin-too-many-sources = it holds more than { $most } sources
handin-too-deep = its folders lie more than { $most } deep
handin-too-nested = its zips lie more than { $most } deep in one another
handin-too-large = it unpacks to more than { $mb } MB
handin-too-much-code = it holds more than { $mb } MB of source
handin-txt = { $file } was judged as { $name }; its name should not end in .txt.
handin-notebook = The code cells of { $file } were run from first to last, and lines are counted through them all.
handin-neighbours = It was judged together with { $files }.
handin-chosen = { $file } was judged, and these were not: { $others }.
handin-left-out = Something was left out: { $cause }.
handin-attempts = Of { $count } attempts, the last was judged.
