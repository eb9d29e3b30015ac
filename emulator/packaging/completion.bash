# Bash completion for hawk, hawklink, smal and smal32.  The options come from each command's own
# --help, so there is no list here to keep up.  It does not need the bash-completion package.

_hawk_add_words() {
    local word
    for word in "$@"; do
        [[ $word == "$current"* ]] && COMPREPLY+=("$word")
    done
}

# Adds the folders, and the files whose names match the regular expression $1.
_hawk_add_files() {
    local path
    compopt -o filenames 2>/dev/null
    while IFS= read -r path; do
        [[ -d ${path/#\~/$HOME} || $path =~ $1 ]] && COMPREPLY+=("$path")
    done < <(compgen -f -- "$current")
}

# Prints a line for each option of the command "$@": its name, and its argument if that is a word apart.
_hawk_options() {
    "$@" --help 2>/dev/null | awk -F '  +' '/^  -/ {
        count = split($2, forms, ", ")
        for (i = 1; i <= count; i++) {
            sub(/\[.*/, "", forms[i])
            sub(/^-Wno-NAME/, "-Wno-", forms[i])
            if (!seen[forms[i]]++) print forms[i]
        }
    }'
}

# Adds the rules of style, after any that the word lists already.
_hawk_add_rules() {
    local rule listed=${current%"${current##*,}"}
    for rule in $("${command[0]}" help 2>/dev/null | sed '1,/^The style rules:/d'); do
        _hawk_add_words "$listed$rule"
    done
}

# Completes the argument of the option $1, which --help calls $2.
_hawk_add_argument() {
    case $1:$2 in
    --format:*) _hawk_add_words text tap junit csv gradebook json gradescope ;;
    --no-rule:*) _hawk_add_rules ;;
    --image:*) _hawk_add_words bin ihex memh logisim ;;
    *:DIR) _hawk_add_files '^$' ;;
    *:FILE | *:SCRIPT | -o:*) _hawk_add_files . ;;
    esac
}

# Adds the names that the command "$@" explains.  One that was begun in lower case goes on so.
_hawk_add_help_names() {
    local name
    while IFS= read -r name; do
        _hawk_add_words "$name"
    done < <("$@" --list 2>/dev/null |
        if [[ $current == *[[:lower:]]* ]]; then tr '[:upper:]' '[:lower:]' | sort -u; else cat; fi)
}

_hawk_complete() {
    local command=("${1/#\~/$HOME}") current=$2 previous=$3 files option argument names=()
    local subcommands=(run debug test dis style fmt lsp dap help)
    COMPREPLY=()

    case ${1##*/} in
    smal*) files='\.a$' ;;
    hawklink) files='\.o$' ;;
    *)
        files='\.[ao]$'
        if ((COMP_CWORD == 1)); then
            _hawk_add_words "${subcommands[@]}"
        elif [[ " ${subcommands[*]} " == *" ${COMP_WORDS[1]} "* ]]; then
            command+=("${COMP_WORDS[1]}")
            [[ ${COMP_WORDS[1]} == test ]] && files='\.(a|spec|zip|tar|gz|tgz|7z)$'
            [[ ${COMP_WORDS[1]} == style || ${COMP_WORDS[1]} == fmt ]] && files='\.(a|h|inc)$'
        fi
        ;;
    esac

    # Bash splits --name=value into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}=
    elif [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        previous+='=' current=''
    fi

    while read -r option argument; do
        names+=("$option")
        if [[ $previous == "$option=" || ($previous == "$option" && -n $argument) ]]; then
            _hawk_add_argument "$option" "$argument"
            return 0
        fi
    done < <(_hawk_options "${command[@]}")

    if [[ $current == -* ]]; then
        _hawk_add_words "${names[@]}"
        [[ ${COMPREPLY[*]} == -Wno- ]] && compopt -o nospace 2>/dev/null
    elif [[ ${command[1]-} == help ]]; then
        _hawk_add_help_names "${command[@]}"
    else
        _hawk_add_files "$files"
    fi
    return 0
}

complete -F _hawk_complete hawk hawklink smal smal32
