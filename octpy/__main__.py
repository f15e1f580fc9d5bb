from octpy.frontends.command_line import main

main()
