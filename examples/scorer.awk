# A scorer of throws at 301 with one bug, for `scoresheet compare` to find: it forgets that the bull is a double.
BEGIN { FS = ","; times["S"] = 1; times["D"] = 2; times["T"] = 3 }
{ for (i = 1; i < NF; i++) if ($i == "#") playing = 0; else throw($i) }

function throw(dart,    ring, points) {
    if (!playing) {
        printf "%sGame %d\n  301  301\n", (games > 0 ? "\n" : ""), games + 1
        games++; playing = 1; side = 0; thrown = 0; now = left[0] = left[1] = 301
    }
    ring = substr(dart, 1, 1)
    points = dart == "B" ? 50 : dart == "OB" ? 25 : times[ring] * substr(dart, 2)
    if (now < 301 || ring == "D") now -= points
    if (now == 0 && ring == "D") {
        printf "%5s%5s\n", (side ? left[0] : "Wins"), (side ? "Wins" : left[1])
    } else if (now < 2 || ++thrown == 3) {
        if (now >= 2) left[side] = now
        if (side) printf "%5d%5d\n", left[0], left[1]
        side = 1 - side; thrown = 0; now = left[side]
    }
}
