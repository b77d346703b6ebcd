import typer

printing = typer.Typer()
