package manifest

import (
	"fmt"
	"hash/maphash"
	"sync"
)

// In a tree of more files than this, their text would be a quarter of the memory, and little of it is looked at twice.
// So it is let go, and read again on request.
const evictAbove = 20_000

var checksumSeed = maphash.MakeSeed()

// evict lets go of a file that has been read, unless a finding or a suppression may need it.
func (f *File) evict(documents []*Document) {
	if !f.Listed || f.shared.Load() || f.readErr != nil || f.located.Load() || f.ignores || contains(f.Text, IgnoreAnnotation) {
		return
	}
	f.checksum = maphash.Bytes(checksumSeed, f.Text)
	f.Text = nil
	f.once = sync.Once{}
	for _, d := range documents {
		d.evicted = int32(len(d.text))
		d.text = nil
	}
}

// checkUnchanged refuses an evicted file whose second reading differs from its first.
func (f *File) checkUnchanged() error {
	if f.checksum != 0 && f.checksum != maphash.Bytes(checksumSeed, f.Text) {
		return fmt.Errorf("%s changed while it was being checked", f.Name)
	}
	return nil
}

// size returns the length of the document's text, without reading it again.
func (d *Document) size() int {
	if d.evicted > 0 {
		return int(d.evicted)
	}
	return len(d.text)
}

// reload returns the document with its text. It panics if that is gone, which the engine makes a failure of the run.
func (d *Document) reload() *Document {
	if d.evicted > 0 {
		if err := d.file.Read(); err != nil {
			panic(err)
		}
		d.mutex.Lock()
		defer d.mutex.Unlock()
		if d.text == nil {
			d.text = d.file.Text[d.offset:][:d.evicted]
		}
	}
	return d
}
