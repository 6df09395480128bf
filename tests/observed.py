"""The figures of a story's observation of version 1, by name."""

from dresseur.rl import version_1


def figures(story, field, line, seat=0):
    row = version_1.split(version_1.observe(story.game, seat))[field][line]
    return dict(zip(version_1.COLUMNS[field], row.tolist(), strict=True))


def option(story, text):
    return figures(story, "options", [o.startswith(text) for o in story.options].index(True))
