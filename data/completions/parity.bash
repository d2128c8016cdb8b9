# bash completion for parity
_parity() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='color kings replay puzzle bob verdict analyze judge'
    local command=menu word words=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -- ]] && return
        [[ $command == menu && " $commands " == *" $word "* ]] && command=$word
    done

    case $command in
    menu) words='--seed --ascii --no-color --plain --help --version' ;;
    color) words='-n --as --bob --alice --seed --ascii --no-color --plain --help --version' ;;
    kings) words='--white --black --as --seed --ascii --no-color --plain --help --version' ;;
    replay) words='--print --seed --ascii --no-color --plain --help --version' ;;
    puzzle) words='--list --seed --ascii --no-color --plain --help --version' ;;
    bob) words='--bob --seed --help --version' ;;
    verdict) words='--rule --explain --seed --help --version' ;;
    analyze) words='--moves --seed --help --version' ;;
    judge) words='-n --alice --games --time-limit --save --seed --help --version' ;;
    esac

    if [[ $current != -* ]]; then
        case $command:$previous in
        kings:--as) words='white black both none' ;;
        *:--as) words='alice bob both none' ;;
        *:--bob) words='reckless wary greedy sly checkerboard perfect' ;;
        *:--alice) words='random stubborn perfect' ;;
        *:--rule) words='opposition cone' ;;
        *:-n | *:--seed | *:--white | *:--black | *:--games | *:--time-limit) words= ;;
        menu:*) words=$commands ;;
        replay:*) words=$("${COMP_WORDS[0]}" replay 2>/dev/null | cut -d' ' -f1) ;;
        puzzle:*) words='daily trap-1-1 repair-1-1 break-1-1 hold-1-1' ;;
        *) words= ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _parity parity
