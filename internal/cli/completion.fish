# Completes PROGRAM in fish. In ~/.config/fish/config.fish: PROGRAM --completion fish | source
function __PROGRAM_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -e words[1]
    set -l lines ($program __complete $words "$typed" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]+=' "$typed")
    set -l value (string replace -r -- '^--[^=]+=' '' "$typed" | string unescape)
    switch "$lines[1]"
        case files
            set -a lines (__fish_complete_path "$value")
        case folders
            set -a lines (__fish_complete_directories "$value" '')
    end
    set -e lines[1]
    for line in $lines
        printf '%s%s\n' "$flag" $line
    end
end
complete -c PROGRAM -e
complete -c PROGRAM -f -a '(__PROGRAM_complete)'
