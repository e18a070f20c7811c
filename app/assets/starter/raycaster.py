# {starter.intro}
#
#   python3 {name}.py
#   python3 {name}.py log | raystep check {name}.py -
#: unsolved
#
# {starter.howTo}
#: end

from __future__ import annotations

import math
import struct
import sys
from dataclasses import dataclass, replace

# {starter.map}
#: scene
MAP = ["####", "#..#", "####"]
mapWidth, mapHeight = len(MAP[0]), len(MAP)
mostIterations = mapWidth + mapHeight + 8
cellWidth, cellHeight = 1, 1
startX, startY, startDirX, startDirY, startRange = 1.6, 1.4, 4, 3, 9
#: end

screenWidth, screenHeight, texWidth, texHeight = 315, 220, 32, 32
fov = math.radians(66)


# {starter.ray}
@dataclass
class Ray:
    rayPosX: float
    rayPosY: float
    rayDirX: float
    rayDirY: float
    maxRayLength: float
    dirX: float
    dirY: float

    rayDirLen: float = 0
    uRayDirX: float = 0
    uRayDirY: float = 0
    stepX: int = 0
    stepY: int = 0
    deltaDistX: float = 0
    deltaDistY: float = 0
    mapX: int = 0
    mapY: int = 0
    sideDistX: float = 0
    sideDistY: float = 0
    rayTravelDistance: float = 0
    intrsX: float = 0
    intrsY: float = 0
    side: str = "?"
    hit: bool = False
    perpWallDist: float = 0
    lineHeight: float = 0
    drawStart: float = 0
    drawEnd: float = 0
    wallX: float = 0
    texStep: float = 0
    texPos: float = 0
    texX: int = 0


stagesWritten = 6


#: unsolved
def notWritten(stage: int) -> bool:
    global stagesWritten
    stagesWritten = min(stagesWritten, stage - 1)
    return False


#: end
def isOnMap(mapX: int, mapY: int) -> bool:
    return 0 <= mapX < mapWidth and 0 <= mapY < mapHeight


# {starter.wholeIndex}
def isWall(mapX: int, mapY: int) -> bool:
    return isOnMap(mapX, mapY) and MAP[int(mapY)][int(mapX)] == "#"


def leftGrid(ray: Ray) -> bool:
    leftX = (ray.mapX < 0 and ray.uRayDirX <= 0) or (ray.mapX >= mapWidth and ray.uRayDirX >= 0)
    leftY = (ray.mapY < 0 and ray.uRayDirY <= 0) or (ray.mapY >= mapHeight and ray.uRayDirY >= 0)
    return leftX or leftY


#: listing ray
# {starter.direction}
def measureRay(ray: Ray) -> None:
    #: stub notWritten(1)
    ray.rayDirLen = math.sqrt(ray.rayDirX * ray.rayDirX + ray.rayDirY * ray.rayDirY)  # @1
    ray.uRayDirX = ray.rayDirX / ray.rayDirLen  # @1
    ray.uRayDirY = ray.rayDirY / ray.rayDirLen  # @1
    ray.stepX = -1 if ray.uRayDirX < 0 else 1  # @1
    ray.stepY = -1 if ray.uRayDirY < 0 else 1  # @1
    #: end


# {starter.stepSizes}
def findStepSizes(ray: Ray) -> None:
    #: stub notWritten(2)
    ray.deltaDistX = math.inf if ray.uRayDirX == 0 else abs(cellWidth / ray.uRayDirX)  # @2
    ray.deltaDistY = math.inf if ray.uRayDirY == 0 else abs(cellHeight / ray.uRayDirY)  # @2
    #: end


# {starter.firstLines}
def findFirstLines(ray: Ray) -> None:
    #: stub notWritten(3)
    ray.mapX = math.floor(ray.rayPosX / cellWidth)  # @3
    ray.mapY = math.floor(ray.rayPosY / cellHeight)  # @3
    gapX = (ray.mapX + 1 if ray.stepX > 0 else ray.mapX) * cellWidth - ray.rayPosX  # @3
    gapY = (ray.mapY + 1 if ray.stepY > 0 else ray.mapY) * cellHeight - ray.rayPosY  # @3
    ray.sideDistX = math.inf if ray.uRayDirX == 0 else gapX / ray.uRayDirX  # @3
    ray.sideDistY = math.inf if ray.uRayDirY == 0 else gapY / ray.uRayDirY  # @3
    #: end


# {starter.loop}
def advanceRay(ray: Ray) -> bool:
    #: stub return notWritten(4)
    if ray.sideDistX < ray.sideDistY:  # @4
        ray.rayTravelDistance = ray.sideDistX  # @4 x
        ray.sideDistX += ray.deltaDistX  # @4 x
        ray.mapX += ray.stepX  # @4 x
        ray.side = "x"  # @4 x
    else:  # @4 y
        ray.rayTravelDistance = ray.sideDistY  # @4 y
        ray.sideDistY += ray.deltaDistY  # @4 y
        ray.mapY += ray.stepY  # @4 y
        ray.side = "y"  # @4 y
    if ray.rayTravelDistance >= ray.maxRayLength:  # @5
        return False  # @5 end
    ray.hit = isWall(ray.mapX, ray.mapY)  # @6
    if ray.hit:  # @7
        ray.intrsX = ray.rayPosX + ray.uRayDirX * ray.rayTravelDistance  # @7 hit
        ray.intrsY = ray.rayPosY + ray.uRayDirY * ray.rayTravelDistance  # @7 hit
        return False  # @7 hit
    return not leftGrid(ray)  # @7 miss
    #: end


#: listing wall
# {starter.wall}
def measureWall(ray: Ray) -> None:
    #: stub notWritten(5)
    cosine = ray.uRayDirX * ray.dirX + ray.uRayDirY * ray.dirY  # @8
    ray.perpWallDist = ray.rayTravelDistance * cosine  # @8
    ray.lineHeight = screenHeight * cellWidth / ray.perpWallDist  # @9
    ray.drawStart = max((screenHeight - ray.lineHeight) / 2, 0)  # @9
    ray.drawEnd = min((screenHeight + ray.lineHeight) / 2, screenHeight)  # @9
    #: end


# {starter.texture}
def mapTexture(ray: Ray) -> None:
    #: stub notWritten(6)
    if ray.side == "x":  # @10
        ray.wallX = ray.intrsY / cellHeight - ray.mapY  # @10 x
    else:  # @10 y
        ray.wallX = ray.intrsX / cellWidth - ray.mapX  # @10 y
    u = ray.wallX  # @10
    if ray.uRayDirX < 0 if ray.side == "x" else ray.uRayDirY > 0:  # @10
        u = 1 - ray.wallX  # @10 back
    ray.texX = max(0, min(math.floor(u * texWidth), texWidth - 1))  # @10
    ray.texStep = texHeight / ray.lineHeight  # @10
    above = ray.drawStart - (screenHeight - ray.lineHeight) / 2  # @10
    ray.texPos = above * ray.texStep  # @10
    #: end


# {starter.given}


def textureRow(ray: Ray, screenY: int) -> int:
    texY = math.floor(ray.texPos + (screenY - ray.drawStart) * ray.texStep)  # @10
    return max(0, min(texY, texHeight - 1))  # @10


#: listing camera
def aimColumn(ray: Ray, column: int) -> None:
    planeX = -ray.dirY * math.tan(fov / 2)  # @0
    planeY = ray.dirX * math.tan(fov / 2)  # @0
    cameraX = (2 * column + 1) / screenWidth - 1  # @0
    ray.rayDirX = ray.dirX + planeX * cameraX  # @0
    ray.rayDirY = ray.dirY + planeY * cameraX  # @0


#: listing ray
def castRay(ray: Ray) -> None:
    measureRay(ray)
    findStepSizes(ray)
    findFirstLines(ray)
    for _ in range(mostIterations):
        if not advanceRay(ray):
            break


#: listing none
def newRay(x: float, y: float, dirX: float, dirY: float, reach: float) -> Ray:
    length = math.hypot(dirX, dirY)
    return Ray(x, y, dirX, dirY, reach, dirX / length, dirY / length)


def finishColumn(ray: Ray) -> None:
    if not ray.hit or ray.rayTravelDistance <= 0:
        return
    measureWall(ray)
    if stagesWritten >= 5:
        mapTexture(ray)


# {starter.numbers}

isLog = sys.argv[1:] == ["log"]
digits = 17 if isLog else 5


def show(start: str, ray: Ray, names: str) -> None:
    print(start, *(f"{name}={getattr(ray, name):.{digits}g}" for name in names.split()), flush=True)


def traceRay(ray: Ray) -> None:
    show("RAY", ray, "rayPosX rayPosY rayDirX rayDirY maxRayLength")
    measureRay(ray)
    if stagesWritten < 1:
        return
    show("[1]", ray, "rayDirLen uRayDirX uRayDirY stepX stepY")
    findStepSizes(ray)
    if stagesWritten < 2:
        return
    show("[2]", ray, "deltaDistX deltaDistY")
    findFirstLines(ray)
    if stagesWritten < 3:
        return
    show("[3]", ray, "mapX mapY sideDistX sideDistY")
    for _ in range(mostIterations):
        goesOn = advanceRay(ray)
        if stagesWritten < 4:
            return
        side = ray.side if ray.side in ("x", "y") else "?"
        show(f"[4] side={side}", ray, "mapX mapY sideDistX sideDistY rayTravelDistance")
        if not goesOn:
            break
    if ray.hit:
        show("[4] HIT", ray, "rayTravelDistance intrsX intrsY")
    else:
        print("[4] MISS")


def logView(
    cellX: float, cellY: float, dirX: float, dirY: float, reach: float, stride: int
) -> None:
    for column in range(stride // 2, screenWidth, stride):
        ray = newRay(cellX * cellWidth, cellY * cellHeight, dirX, dirY, reach)
        aimColumn(ray, column)
        show(f"[0] column={column}", ray, "dirX dirY")
        traceRay(ray)
        if not ray.hit or ray.rayTravelDistance <= 0:
            continue
        measureWall(ray)
        if stagesWritten < 5:
            continue
        show("[5]", ray, "perpWallDist lineHeight drawStart drawEnd")
        mapTexture(ray)
        if stagesWritten == 6:
            show("[6]", ray, "wallX texX texStep texPos")


# {starter.log}
def printLog(start: Ray) -> None:
    print(f"STARTER {cellWidth=} {cellHeight=} {screenWidth=} {screenHeight=}", end=" ")
    print(f"{texWidth=} {texHeight=}")
    for row in MAP:
        print("MAP", row)
    traceRay(start)
    logView(startX / cellWidth, startY / cellHeight, startDirX, startDirY, startRange, 3)
    x, y = math.floor(startX / cellWidth), math.floor(startY / cellHeight)
    for turn in range(6):
        dirX, dirY = math.cos(turn), math.sin(turn)
        logView(x + 0.19 + 0.12 * turn, y + 0.83 - 0.13 * turn, dirX, dirY, startRange, 15)
    logView(x + 0.5, y + 0.5, cellWidth, cellHeight, startRange, 15)
    logView(x + 0.3, y + 0.6, -0.0, 1, startRange, 15)
    logView(-0.6, -0.3, 3, 2, startRange, 15)
    wallY, wallX = divmod(max(0, "".join(MAP).find("#")), mapWidth)
    logView(wallX - 0.3, wallY + 0.45, 1, 0, 0.33 * cellWidth, 15)
    print(f"END {stagesWritten=}")


# {starter.drawing}


def drawMap(ray: Ray) -> None:
    cells = [list(row) for row in MAP]
    measureRay(ray)
    findStepSizes(ray)
    findFirstLines(ray)
    if isOnMap(ray.mapX, ray.mapY):
        cells[int(ray.mapY)][int(ray.mapX)] = "o"
    for _ in range(mostIterations):
        goesOn = advanceRay(ray)
        if (goesOn or ray.hit) and isOnMap(ray.mapX, ray.mapY):
            cells[int(ray.mapY)][int(ray.mapX)] = "X" if ray.hit else "*"
        if not goesOn:
            break
    for row in cells:
        print("".join(row))


def coversRow(ray: Ray, screenY: int) -> bool:
    return ray.drawStart <= screenY < ray.drawEnd


def characterAt(ray: Ray, screenY: int) -> str:
    if coversRow(ray, screenY):
        return "#" if ray.side == "x" else "+"
    return " " if screenY < screenHeight / 2 else "."


def drawRoom(columns: list[Ray]) -> None:
    for y in range(5, screenHeight, 10):
        print("".join(characterAt(ray, y) for ray in columns[2::5]))


def colorAt(ray: Ray, screenY: int) -> int:
    if not coversRow(ray, screenY):
        return 0xBED2EB if screenY < screenHeight / 2 else 0x6E6E6E
    # {starter.bricks}
    brickY = textureRow(ray, screenY) + 4
    if brickY % 8 == 0 or ray.texX % 16 == brickY // 8 % 2 * 8:
        return 0xDDD5C8
    return 0xB5523B if ray.side == "x" else 0x853C2B


def savePicture(columns: list[Ray]) -> None:
    pixels = [colorAt(ray, y) for y in reversed(range(screenHeight)) for ray in columns]
    header = [54 + 4 * len(pixels), 0, 54, 40, screenWidth, screenHeight, 1 + (32 << 16)] + [0] * 6
    with open("picture.bmp", "wb") as file:
        file.write(b"BM" + struct.pack(f"<{len(header) + len(pixels)}I", *header, *pixels))
    print("{starter.saved}")


def moved(player: Ray, key: str) -> Ray:
    angle = math.atan2(player.dirY, player.dirX) + {"d": 0.2, "a": -0.2}.get(key, 0)
    stride = {"w": 0.3, "s": -0.3}.get(key, 0) * min(cellWidth, cellHeight)
    x, y = player.rayPosX + player.dirX * stride, player.rayPosY + player.dirY * stride
    if stride != 0 and isWall(math.floor(x / cellWidth), math.floor(y / cellHeight)):
        return player
    return newRay(x, y, math.cos(angle), math.sin(angle), player.maxRayLength)


def walk(player: Ray) -> None:
    while True:
        columns = [replace(player) for _ in range(screenWidth)]
        for column, ray in enumerate(columns):
            aimColumn(ray, column)
            castRay(ray)
            finishColumn(ray)
        if stagesWritten < 5:
            return
        drawRoom(columns)
        if stagesWritten == 6:
            savePicture(columns)
        print("{starter.keys}")
        keys = sys.stdin.readline()
        if not keys or "q" in keys:
            return
        for key in keys:
            player = moved(player, key)


def main() -> None:
    start = newRay(startX, startY, startDirX, startDirY, startRange)
    if isLog:
        printLog(start)
        return
    traceRay(replace(start))
    if stagesWritten >= 4:
        drawMap(replace(start))
        walk(start)
    #: unsolved
    if stagesWritten < 6:
        print("{starter.nextStage}", stagesWritten + 1)
    #: end


if __name__ == "__main__":
    main()
