run("""\
    SELECT knd FROM events WHERE tenant = %s AND day = %s""")
    #      ^^^ error unknown-column
