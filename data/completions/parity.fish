# fish completion for parity

function __parity_in -a wanted
    set -l commands color chase kings maze match replay puzzle daily rush train edit bob verdict analyze judge
    for word in (commandline -opc)
        if contains -- $word $commands
            test $word = $wanted
            return
        end
    end
    test $wanted = menu
end

function __parity_options -a command
    for option in $argv[2..-1] --seed --help --version
        set -l takes
        switch $command:$option
            case kings:--as maze:--as
                set takes -xa 'white black both none'
            case match:--as
                set takes -xa both
            case '*:--as'
                set takes -xa 'alice bob both none'
            case '*:--bob'
                set takes -xa 'reckless wary greedy sly cunning checkerboard perfect'
            case '*:--alice'
                set takes -xa 'random stubborn perfect'
            case 'judge:--game'
                set takes -xa 'coloring kings'
            case 'edit:--game'
                set takes -xa 'chase maze'
            case '*:--game'
                set takes -xa 'coloring chase maze'
            case '*:--rule'
                set takes -xa 'opposition cone'
            case '*:--save' '*:--input'
                set takes -rF
            case '*:-n' '*:--at' '*:--grade' '*:--seed' '*:--fen' '*:--white' '*:--black' '*:--games' '*:--*-limit'
                set takes -x
        end
        set -l kind -l
        test $option = -n; and set kind -s
        complete -c parity -n "__parity_in $command" $kind (string trim -l -c - -- $option) $takes
    end
end

# The first column of what the program being completed prints.
function __parity_names
    set -l program (string replace -r '^~/' $HOME/ -- (commandline -opc)[1])
    command -q $program; and $program $argv 2>/dev/null | string replace -r ' +' \t
end

function __parity_judged
    set -l words (commandline -opc)
    set -l dashes (contains -i -- -- $words; or count $words)
    set -e words[1..$dashes]
    complete -C (string join -- ' ' (string escape -- $words) (commandline -ct))
end

set -l screen --ascii --no-color --plain
__parity_options menu $screen
__parity_options color -n --as --bob --alice $screen
__parity_options chase --as $screen
__parity_options kings --white --black --as $screen
__parity_options maze --as --fen $screen
__parity_options match --as --grade $screen
__parity_options replay --at --print $screen
__parity_options puzzle --list --print --code --explain $screen
__parity_options daily --print $screen
__parity_options rush $screen
__parity_options train $screen
__parity_options edit --game $screen
__parity_options bob --bob
__parity_options verdict --rule --explain
__parity_options analyze --game --moves --squares --fen
__parity_options judge -n --alice --rule --game --games --time-limit --memory-limit --input --save

complete -c parity -n '__parity_in menu' \
    -fa 'color chase kings maze match replay puzzle daily rush train edit bob verdict analyze judge'
complete -c parity -n '__parity_in color; or __parity_in kings; or __parity_in daily; or __parity_in rush' -f
complete -c parity -n '__parity_in replay' -a '(__parity_names replay)'
complete -c parity -n '__parity_in puzzle; or __parity_in edit' -a '(__parity_names puzzle --list)'
complete -c parity -n '__parity_in puzzle; or __parity_in edit' \
    -a 'daily trap-1-1 repair-1-1 break-1-1 hold-1-1 chase-1-1 maze-1-1 chase-g1-1 maze-g1-1 race-g1-1'
complete -c parity -n '__parity_in puzzle' -a 'bob-1 bob-2 bob-3 bob-4 bob-5 bob-6 bob-7'
complete -c parity -n '__parity_in match' -fa 'chase maze race kings'
complete -c parity -n '__parity_in train' -fa 'chase maze race'
complete -c parity -n '__parity_in judge' -fa '(__parity_judged)'
