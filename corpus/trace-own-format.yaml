title: A tracepoint with its own format and a dynamic string
abi: sample-id
events:
  - name: "demo:opened"
    format: "name: opened\nID: 900\nformat:\n\
      \tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\
      \tfield:int common_pid;\toffset:4;\tsize:4;\tsigned:1;\n\n\
      \tfield:__data_loc char[] path;\toffset:8;\tsize:4;\tsigned:0;\n\
      \tfield:short mode;\toffset:12;\tsize:2;\tsigned:1;\n\n\
      print fmt: \"%s mode=%o\", __get_str(path), REC->mode\n"
records:
  - sample: {fields: {path: /demo/file, mode: 420}}
