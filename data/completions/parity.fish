# fish completion for parity

function __parity_in -a wanted
    set -l commands color kings replay puzzle bob verdict analyze judge
    for word in (commandline -opc)
        if contains -- $word $commands
            test $word = $wanted
            return
        end
    end
    test $wanted = menu
end

function __parity_options -a command
    for option in $argv[2..-1]
        set -l takes
        switch $command:$option
            case kings:--as
                set takes -xa 'white black both none'
            case '*:--as'
                set takes -xa 'alice bob both none'
            case '*:--bob'
                set takes -xa 'reckless wary greedy sly checkerboard perfect'
            case '*:--alice'
                set takes -xa 'random stubborn perfect'
            case '*:--rule'
                set takes -xa 'opposition cone'
            case '*:--save'
                set takes -r
            case '*:-n' '*:--seed' '*:--white' '*:--black' '*:--games' '*:--time-limit'
                set takes -x
        end
        set -l kind -l
        test $option = -n; and set kind -s
        complete -c parity -n "__parity_in $command" $kind (string trim -l -c - -- $option) $takes
    end
end

__parity_options menu --seed --ascii --no-color --plain --help --version
__parity_options color -n --as --bob --alice --seed --ascii --no-color --plain --help --version
__parity_options kings --white --black --as --seed --ascii --no-color --plain --help --version
__parity_options replay --print --seed --ascii --no-color --plain --help --version
__parity_options puzzle --list --seed --ascii --no-color --plain --help --version
__parity_options bob --bob --seed --help --version
__parity_options verdict --rule --explain --seed --help --version
__parity_options analyze --moves --seed --help --version
__parity_options judge -n --alice --games --time-limit --save --seed --help --version

complete -c parity -n '__parity_in menu' -fa 'color kings replay puzzle bob verdict analyze judge'
complete -c parity -n '__parity_in replay' -a '(parity replay | string replace -r " +" \t)'
complete -c parity -n '__parity_in puzzle' -fa 'daily trap-1-1 repair-1-1 break-1-1 hold-1-1'
