; One instruction, in the project.
        ADDSI   R3,1
