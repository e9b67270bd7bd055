"""`python -m tornade.cli`, for when the `tornade` script is not on the PATH."""

from tornade.cli.main import app

if __name__ == "__main__":
    app(prog_name="tornade")
