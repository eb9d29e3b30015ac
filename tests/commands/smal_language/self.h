USE 'self.h'
