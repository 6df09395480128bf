"""Pages from templates."""

from pathlib import Path
from typing import Any, Final

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from dresseur.i18n.messages import LANGUAGES
from dresseur.web.server.exchange import language
from dresseur.web.server.guard import COOKIE_SECONDS
from dresseur.web.server.words import Words

WEB: Final = Path(__file__).parents[1]
_TEMPLATES: Final = Environment(
    loader=PrefixLoader(
        {path.parent.name: FileSystemLoader(path) for path in WEB.glob("*/templates")}
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(
    request: Request, template: str, words: Words, status: int = 200, /, **values: Any
) -> HTMLResponse:
    """Render "FEATURE/name.html", which reads its words as `t`."""
    lang = language(request)
    shared = {"lang": lang, "t": words.strings(lang), "path": request.url.path, "boot": {}}
    shared["query_in"] = {to: request.url.include_query_params(lang=to).query for to in LANGUAGES}
    response = HTMLResponse(_TEMPLATES.get_template(template).render(shared | values), status)
    if request.query_params.get("lang") == lang:
        response.set_cookie("lang", lang, COOKIE_SECONDS)
    return response
