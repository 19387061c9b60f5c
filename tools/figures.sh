#!/bin/sh
# Rewrites the measured figures of Markdown pages from DATA/NAME.csv. A row's key is its first field.
# usage: figures.sh DATA PAGE...
#
#   <!--NAME KEY FORMAT-->2.63<!--/-->   one figure
#   <!--table NAME FORMAT-->             on the line above a table, which gets a row for each of the CSV's
#
# In a FORMAT, {column} is a field as it is, and {column:2} has two decimals and thousands commas.
# A half rounds away from zero, by the same arithmetic as `num` in relatorio/elementos.typ.
# A table keeps its two header lines, and any first cell that starts with <!--KEY-->.
set -eu

data=$1
shift
draft=
trap 'rm -f "$draft"' EXIT

for page; do
    draft=$page.$$.tmp # beside the page, and renamed, so that a full disk spoils none
    LC_ALL=C awk -v data="$data" '
    function fail(cause) {
        print FILENAME ":" FNR ": " cause | "cat >&2"
        failed = 1
        exit 1
    }
    function load(name,    file, line, columns, fields, count, i) {
        if (name in rows) return
        file = data "/" name ".csv"
        if ((getline line < file) <= 0) fail("cannot read " file)
        sub(/\r$/, "", line)
        split(line, columns, ",")
        rows[name] = 0
        while ((getline line < file) > 0) {
            sub(/\r$/, "", line)
            if ((count = split(line, fields, ",")) > 0) keys[name, ++rows[name]] = fields[1]
            for (i = 1; i <= count; i++) value[name, fields[1], columns[i]] = fields[i]
        }
    }
    function number(text, decimals,    sign, scale, parts) {
        sign = text + 0 < 0 ? -1 : 1
        scale = 10 ^ decimals
        split(sprintf("%." decimals "f", int(sign * text * scale + 0.5) / scale), parts, ".")
        while (match(parts[1], /[0-9][0-9][0-9][0-9](,|$)/))
            parts[1] = substr(parts[1], 1, RSTART) "," substr(parts[1], RSTART + 1)
        return (sign < 0 ? "-" : "") parts[1] (decimals > 0 ? "." parts[2] : "")
    }
    function fill(name, key, format,    done, field, text) {
        load(name)
        for (done = ""; match(format, /[{][^}]*[}]/); done = done text) {
            done = done substr(format, 1, RSTART - 1)
            split(substr(format, RSTART + 1, RLENGTH - 2), field, ":")
            format = substr(format, RSTART + RLENGTH)
            if (!((name, key, field[1]) in value)) fail(name ".csv has no " field[1] " for " key)
            text = value[name, key, field[1]]
            if (2 in field && text != "") text = number(text, field[2])
        }
        return done format
    }
    function end_table(    i, key, row, cells) {
        if (table_lines < 2) fail("no table follows the marker")
        for (i = 1; i <= rows[table]; i++) {
            row = fill(table, key = keys[table, i], table_format)
            split(row, cells, "|")
            print (key in labels) ? "|" labels[key] substr(row, length(cells[2]) + 2) : row
        }
        table = ""
        split("", labels)
    }
    table != "" && /^[|]/ {
        split($0, cells, "|")
        if (++table_lines <= 2) print
        else if (match(cells[2], /<!--[^ >]*-->/)) labels[substr(cells[2], RSTART + 4, RLENGTH - 7)] = cells[2]
        next
    }
    table != "" { end_table() }
    /^```/ { in_code = !in_code }
    in_code { print; next }
    /^<!--table / {
        load(table = $2)
        table_format = substr($0, index($0, "|"))
        sub(/ *-->.*/, "", table_format)
        table_lines = 0
        print
        next
    }
    {
        for (rest = $0; match(rest, /<!--[^ >]+ [^ >]+ [^>]*[}][^>]*-->/); rest = substr(rest, index(rest, "<!--/-->"))) {
            marker = substr(rest, RSTART + 4, RLENGTH - 7)
            printf "%s", substr(rest, 1, RSTART + RLENGTH - 1)
            rest = substr(rest, RSTART + RLENGTH)
            if (index(rest, "<!--/-->") == 0 || index(rest, "<!--") != index(rest, "<!--/-->"))
                fail("no <!--/--> closes " marker)
            split(marker, words, " ")
            printf "%s", fill(words[1], words[2], substr(marker, length(words[1] words[2]) + 3))
        }
        print rest
    }
    END { if (table != "" && !failed) end_table() }
    ' "$page" >"$draft"
    if cmp -s "$draft" "$page"; then
        rm "$draft"
    else
        mv -f "$draft" "$page"
        echo "rewrote  $page"
    fi
done
