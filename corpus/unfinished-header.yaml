title: A header whose sections are all zero
pipe: false
finding: header-attr-size-zero
overrides: {header.attr_size: 0, header.attrs.offset: 0, header.attrs.size: 0,
            header.data.offset: 0, "header.features[0]": 0, file.size: 104}
