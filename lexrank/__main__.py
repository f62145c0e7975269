from lexrank.cli import main

main()
