package kustomize

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"
)

// A comparison with an earlier tree, or a fix on trial, loads the same paths again in one process. Most builds are then unchanged.

// question is something that a build asked of the disk, and a hash of the answer.
type question struct {
	topic, path string
	answer      [sha256.Size]byte
}

// earlierBuild is a build that succeeded, with all that it read.
type earlierBuild struct {
	questions []question
	*build
}

// earlierKey tells apart the requests for one folder.
type earlierKey struct {
	path    string
	written [sha256.Size]byte
}

// earlierBuilds holds the latest *earlierBuild of each earlierKey.
var earlierBuilds sync.Map

func hashOf(content []byte, err error) [sha256.Size]byte {
	if err != nil {
		return sha256.Sum256([]byte("\x00" + err.Error()))
	}
	return sha256.Sum256(content)
}

// runOnce returns an earlier build if the disk still answers as it did then.
func (d *disk) runOnce(ctx context.Context, key earlierKey, in jobInput) *build {
	stored, _ := earlierBuilds.Load(key)
	if earlier, has := stored.(*earlierBuild); has {
		again := *d
		if !slices.ContainsFunc(earlier.questions, func(q question) bool { return hashOf(again.answer(q.topic, q.path)) != q.answer }) {
			return earlier.build
		}
	}
	latest := &earlierBuild{}
	latest.build = d.run(ctx, in, func(topic, path string) ([]byte, error) {
		content, err := d.answer(topic, path)
		latest.questions = append(latest.questions, question{topic: topic, path: path, answer: hashOf(content, err)})
		return content, err
	})
	if len(latest.Objects) > 0 && latest.err == nil {
		earlierBuilds.Store(key, latest)
	}
	return latest.build
}
