from matchwar.cli.main import main

main()
