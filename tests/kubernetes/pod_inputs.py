"""A pod's variables and volumes, gathered as the kubelet gathers them."""

import asyncio
import base64
import re


def expand(text, known):
    """As the kubelet does: $(NAME) is an earlier variable, and $$ is a dollar."""
    return re.sub(r"\$\$|\$\((\w+)\)", lambda m: known.get(m[1], m[0]) if m[1] else "$", text)


class PodInputs:
    def __init__(self, call, pod, folder):
        """`call` asks the API server in the pod's namespace. Each volume goes into `folder`."""
        self._call, self._pod, self._folder = call, pod, folder

    async def environment(self, container):
        known = {}
        for source in container.get("envFrom", []):
            known |= await self._data("configmaps", source.get("configMapRef"))
            known |= await self._data("secrets", source.get("secretRef"))
        for variable in container.get("env", []):
            if source := variable.get("valueFrom", {}).get("secretKeyRef"):
                known[variable["name"]] = (await self._data("secrets", source))[source["key"]]
            else:
                known[variable["name"]] = expand(variable.get("value", ""), known)
        return known

    async def mount_volumes(self):
        for volume in self._pod["spec"].get("volumes", []):
            folder = self._folder / volume["name"]
            if claim := volume.get("persistentVolumeClaim"):
                (kept := self._folder.parent / claim["claimName"]).mkdir(exist_ok=True)
                folder.symlink_to(kept)
            else:
                folder.mkdir()
            folder.chmod(0o777 if claim or "emptyDir" in volume else 0o755)
            for source in volume.get("projected", {}).get("sources", [volume]):
                for name, text in (await self._files(source)).items():
                    (folder / name).write_text(text)
                    (folder / name).chmod(0o644)

    async def _files(self, source):
        if secret := source.get("secret"):
            return await self._data("secrets", secret | {"name": secret["secretName"]})
        if token := source.get("serviceAccountToken"):
            path = f"{self._pod['spec']['serviceAccountName']}/token"
            issued = await self._call("POST", "serviceaccounts", path, json={"spec": {}})
            return {token["path"]: issued["status"]["token"]}
        if "downwardAPI" in source:
            return {"namespace": self._pod["metadata"]["namespace"]}
        return await self._data("configmaps", source.get("configMap"))

    async def _data(self, kind, source):
        if not source:
            return {}
        while not (item := await self._call("GET", kind, source["name"])):
            if source.get("optional"):
                return {}
            await asyncio.sleep(0.05)
        if kind == "secrets":
            return {key: base64.b64decode(value).decode() for key, value in item["data"].items()}
        return item["data"]
