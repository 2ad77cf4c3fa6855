"""Create, list and revoke API keys."""

from service.security.access import Key, KeyRequest, NewKey, Role
from service.web.api.operation import Call, Page, Routes

routes = Routes()


@routes.add("POST", "/api/v1/keys", role=Role.OPERATOR, status=201, body=KeyRequest, reply=NewKey)
async def create_key(call: Call) -> NewKey:
    """Make a key. Its secret is in this reply and nowhere else."""
    return await call.parts.keys.create(await call.body(KeyRequest), call.key.name)


@routes.add("GET", "/api/v1/keys", role=Role.OPERATOR, reply=Page[Key])
async def list_keys(call: Call) -> Page[Key]:
    """List every key, revoked ones too."""
    return Page[Key](items=await call.parts.keys.all(), next=None)


@routes.add("DELETE", "/api/v1/keys/{id}", role=Role.OPERATOR, reply=Key)
async def revoke_key(call: Call) -> Key:
    """Revoke a key."""
    return await call.parts.keys.revoke(call.path("id"), call.key.name)
