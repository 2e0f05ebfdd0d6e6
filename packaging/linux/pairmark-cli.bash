# Completion for bash. The program knows its own commands; where it offers nothing, files are meant.
_pairmark_cli() {
    local offered
    offered=$("$1" describe-next "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$2")
}
complete -o default -F _pairmark_cli pairmark-cli
