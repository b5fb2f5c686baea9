package team

deny contains "too many members" if input.spec.members > data.most
