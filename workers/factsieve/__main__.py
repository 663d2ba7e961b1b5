from factsieve.cli.app import main

main()
