#!/bin/sh
# Every text in today's sources has a translation, not a fuzzy one, in every catalogue.
set -eu
cd "$(dirname "$0")/../.."
template=$(mktemp)
trap 'rm -f "$template"' EXIT
scripts/update-translations --template >"$template"
grep -q '^msgid "Hard drop"' "$template"

status=0
for catalogue in assets/translations/*.po; do
    msgcmp --no-fuzzy-matching "$catalogue" "$template" || status=1
    msgfmt --check-format --output-file=/dev/null "$catalogue" || status=1
done
[ $status -eq 0 ] || echo "Run scripts/update-translations, and fill in each empty msgstr." >&2
exit $status
