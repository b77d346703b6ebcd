import typer

scaffolding = typer.Typer()
