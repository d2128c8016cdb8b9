# bash completion for parity
_parity() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3
    local commands='color chase kings maze match replay puzzle daily rush train edit bob verdict'
    commands+=' analyze judge'
    local screen='--ascii --no-color --plain' command=menu word options words='' also=''
    # Bash makes three words of --bob=sly, but before version 4 only one.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ ${COMP_WORDS[COMP_CWORD]} == --*=* ]] && previous=${COMP_WORDS[COMP_CWORD]%%=*}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $command == menu && " $commands " == *" $word "* ]] && command=$word
        [[ $command == judged ]] && command=arguments
        [[ $command == judge && $word == -- ]] && command=judged
    done

    case $command in
    menu) options=$screen ;;
    color) options="-n --as --bob --alice $screen" ;;
    chase) options="--as $screen" ;;
    kings) options="--white --black --as $screen" ;;
    maze) options="--as --fen $screen" ;;
    match) options="--as --grade $screen" ;;
    replay) options="--at --print $screen" ;;
    puzzle) options="--list --print --code --explain $screen" ;;
    daily) options="--print $screen" ;;
    rush | train) options=$screen ;;
    edit) options="--game $screen" ;;
    bob) options='--bob' ;;
    verdict) options='--rule --explain' ;;
    analyze) options='--game --moves --squares --fen' ;;
    judge) options='-n --alice --rule --game --games --time-limit --memory-limit --input --save' ;;
    esac

    case $command:$previous:$current in
    arguments:* | *:--save:* | *:--input:*) also='file' ;;
    judged:*) also='command' ;;
    kings:--as:* | maze:--as:*) words='white black both none' ;;
    match:--as:*) words='both' ;;
    *:--as:*) words='alice bob both none' ;;
    *:--bob:*) words='reckless wary greedy sly cunning checkerboard perfect' ;;
    *:--alice:*) words='random stubborn perfect' ;;
    judge:--game:*) words='coloring kings' ;;
    edit:--game:*) words='chase maze' ;;
    *:--game:*) words='coloring chase maze' ;;
    *:--rule:*) words='opposition cone' ;;
    *:--at:* | *:--grade:*) ;;
    *:-n:* | *:--seed:* | *:--fen:* | *:--white:* | *:--black:* | *:--games:* | *:--*-limit:*) ;;
    *:*:-* | color:* | kings:* | daily:* | rush:*) words="$options --seed --help --version" ;;
    train:*) words='chase maze race' ;;
    match:*) words='chase maze race kings' ;;
    menu:*) words=$commands ;;
    replay:*) words=$("$program" replay 2>/dev/null | cut -d' ' -f1) also='file' ;;
    puzzle:* | edit:*)
        words=$("$program" puzzle --list 2>/dev/null | cut -d' ' -f1)
        words+=' daily trap-1-1 repair-1-1 break-1-1 hold-1-1 chase-1-1 maze-1-1'
        words+=' chase-g1-1 maze-g1-1 race-g1-1'
        [[ $command == puzzle ]] && words+=' bob-1 bob-2 bob-3 bob-4 bob-5 bob-6 bob-7'
        also='file'
        ;;
    judge:*) also='command' ;;
    *) also='file' ;;
    esac
    # macOS has bash 3.2, without compopt and mapfile. There, listing files in this very shell has
    # the same effect: the matches are quoted as file names.
    [[ $also ]] && { compopt -o filenames 2>/dev/null || compgen -f /dev/null/ >/dev/null; }
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen ${also:+-A "$also"} -W "$words" -- "$current")
}
complete -F _parity parity
