most: 2
