# For fish's plugin managers: loads the greeting from a clone, and gives the command `oracle` unless that name is taken.
# fisher keeps only conf.d and its like, but follows links as it copies, so answer-oracle/ links to all that is needed.

set --global __oracle_shell_folder (path resolve (status filename) | path dirname)/answer-oracle/shell
source $__oracle_shell_folder/oracle.fish

if not type --query oracle
    function oracle --description 'Draw a line'
        # A real command may have come since.
        if command --query oracle
            command oracle $argv
        else
            command sh $__oracle_shell_folder/clone.sh $argv
        end
    end

    function __oracle_uninstall --on-event answer-oracle_uninstall
        functions --erase oracle oracle_greet __oracle_uninstall
    end
end
