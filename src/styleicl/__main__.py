"""`python -m styleicl`, which is also how `torchrun -m` and `accelerate launch -m` start it."""

from styleicl.cli import main

if __name__ == "__main__":
    main()
