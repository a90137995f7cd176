PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
X_WING = "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3"
TWO_WAYS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
CLASH = PUZZLE.replace(".", "5", 1)


def digits(line):
    return [int(cell) for cell in line.replace(".", "0")]


def disguised(line):
    transposed = "".join(line[column::9] for column in range(9))
    return transposed.translate(str.maketrans("123456789", "987654321"))
