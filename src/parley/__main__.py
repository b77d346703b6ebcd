if __name__ == "__main__":
    from parley.cli.main import main

    main()
