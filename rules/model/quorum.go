package model

import (
	"fmt"
)

// DescribeQuorum says what an even number of members gains over one fewer.
func DescribeQuorum(members int64, noun string) string {
	quorum := members/2 + 1
	return fmt.Sprintf("%d %s need %d for a quorum, so they can lose %d, as %d could", members, noun, quorum, members-quorum, members-1)
}
