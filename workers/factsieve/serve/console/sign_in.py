"""Trades a token for a session of the console."""

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from factsieve.logs import log
from factsieve.serve.console.pages import Posted, page
from factsieve.serve.guard import SESSION_COOKIE

router = APIRouter()


@router.get("/sign-in")
async def ask(request: Request, verdict: str = "") -> Response:
    if request.app.state.access.anyone:
        return RedirectResponse("/", 303)
    return await page(request, "sign_in", wanted=verdict, refused=False)


@router.post("/sign-in")
async def sign_in(request: Request, form: Posted) -> Response:
    access, wanted = request.app.state.access, form.get("verdict", "")
    if (caller := access.holder_of(form.get("token", ""))) is None:
        log.warning("sign_in_refused")
        return await page(request, "sign_in", 401, wanted=wanted, refused=True)
    is_id = wanted.isascii() and wanted.isalnum()
    response = RedirectResponse(f"/verdicts/{wanted}" if is_id else "/", 303)
    # Behind a proxy, only the browser knows that it speaks HTTPS.
    secure = request.headers.get("origin", request.url.scheme).startswith("https")
    session = access.new_session(caller)
    response.set_cookie(SESSION_COOKIE, session, secure=secure, httponly=True, samesite="lax")
    return response


@router.post("/sign-out")
async def sign_out(_: Posted) -> Response:
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(SESSION_COOKIE)
    return response
