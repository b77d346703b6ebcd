import typer

content = typer.Typer()
